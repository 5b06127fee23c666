import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

/** Large texts take another path than small ones, so each conversion is checked at size too. */
const sum =
  "const sum = (x) => [x.length, Array.from(x, (u) => u.codePointAt?.(0) ?? u).reduce((h, n) => (h * 31 + n) % 1e9, 0)];";

export const bulkText = defineCases("surface/encoding", [
  {
    name: "a large text is encoded, lone surrogates too",
    code: program`${sum} return ['aé李😀', 'a\ud800'].map((part) => sum(utf8(part.repeat(5000))))`,
  },
  {
    name: "large bytes are decoded, from a view, with a mark or invalid",
    code: program`${sum} const bytes = utf8('\ufeff' + 'aé李😀'.repeat(5000)); const decode = (b, o) => attempt(() => sum(new TextDecoder('utf-8', o).decode(b)));
      return Promise.all([decode(bytes), decode(bytes, { ignoreBOM: true }), decode(bytes.subarray(4)), decode(bytes.subarray(5)), decode(bytes.subarray(5), { fatal: true })])`,
  },
  {
    name: "large base64 goes both ways, with blanks, without padding or invalid",
    code: program`${sum} const encoded = btoa('a\xff\x00>?'.repeat(5000));
      return [sum(encoded), ...await Promise.all([encoded, ' ' + encoded, encoded.slice(0, -2), encoded + '*', encoded.replace('/', '_')].map((text) => attempt(() => sum(atob(text)))))]`,
  },
  {
    name: "large bytes become base64 in each form, and come back",
    code: program`${sum} const bytes = Uint8Array.from({ length: 10000 }, (_, i) => i * 7);
      return [{}, { omitPadding: true }, { alphabet: 'base64url' }, { alphabet: 'base64url', omitPadding: true }].map((options) => {
        const text = bytes.toBase64(options); const target = new Uint8Array(100);
        return [sum(text), sum(Uint8Array.fromBase64(text, options)), target.setFromBase64(text, options), sum(Buffer.from(text, 'base64').toString('latin1'))] })`,
  },
]);
