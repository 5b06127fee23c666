/** The package's main entry would import Node's own `stream`. */
declare module "readable-stream/lib/stream.js" {
  const Stream: unknown;
  export default Stream;
}
