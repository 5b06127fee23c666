// Node's own implementation, as unenv ports it.
export { decode, default, encode, escape, parse, stringify, unescape, unescapeBuffer } from "unenv/node/querystring";
