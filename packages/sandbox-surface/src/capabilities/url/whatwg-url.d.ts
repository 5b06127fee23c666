// The parser alone: the package's entry also brings its own Web IDL bindings.
declare module "whatwg-url/lib/url-state-machine.js" {
  export { basicURLParse, serializeHost, setThePassword, setTheUsername } from "whatwg-url";
}
