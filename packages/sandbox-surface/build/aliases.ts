/** What a bundled library gets when it imports one of these: a file under `src/capabilities`. */
export const ALIASES: Readonly<Record<string, string>> = {
  // whatwg-url would load the IDNA tables and every legacy encoding before parsing any URL.
  tr46: "url/idna.ts",
  "@exodus/bytes/encoding.js": "url/query-encoding.ts",
  "@exodus/bytes/whatwg.js": "url/query-encoding.ts",
  "inspect-engine": "node-util/engine.ts",
  // readable-stream and unenv's url would bring their own, older copies of these.
  "abort-controller": "node-stream/abort-controller.ts",
  buffer: "node-buffer/buffer.ts",
  events: "node-events/module.ts",
  "process/": "node-process/process.ts",
  "string_decoder/": "node-string-decoder/module.ts",
  "./util/inspect": "node-stream/library-inspect.ts",
  "./internal/url/errors.mjs": "node-url/legacy-errors.ts",
  "./punycode.mjs": "node-url/legacy-hosts.ts",
  "node:path": "node-path/posix.ts",
  "node:querystring": "node-querystring/module.ts",
};
