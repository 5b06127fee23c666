/** What a bundled library gets when it imports one of these: a file under `src/capabilities`. */
export const ALIASES: Readonly<Record<string, string>> = {
  // whatwg-url would load the IDNA tables and every legacy encoding before parsing any URL.
  tr46: "url/idna.ts",
  "@exodus/bytes/encoding.js": "url/query-encoding.ts",
  "@exodus/bytes/whatwg.js": "url/query-encoding.ts",
};
