// The class alone: the package's entry also brings content sniffing.
declare module "whatwg-mimetype/lib/mime-type.js" {
  export { MIMEType as default } from "whatwg-mimetype";
}
