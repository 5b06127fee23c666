import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("decoders", "string_decoder");

export const stringDecoder = defineCases("node/stream", [
  {
    name: "StringDecoder holds back half a character",
    code: program`
      return ['utf8', 'utf16le', 'base64', 'hex', 'latin1'].map((name) => { const d = new decoders.StringDecoder(name); return [...Buffer.from('é€😀', name === 'utf16le' ? name : 'utf8')].map((byte) => d.write(Buffer.of(byte))).join('') + d.end() })`,
  },
  {
    name: "StringDecoder reports what it holds",
    code: program`
      const d = new decoders.StringDecoder('UTF-8');
      return [d.encoding, d.write(Buffer.of(0x61, 0xe2, 0x82)), d.lastNeed, d.lastTotal,
        hex(d.lastChar), d.end(), d.end(Buffer.from('z')), d.text(Buffer.from('abc'), 1),
        d.write('text')]`,
  },
  {
    name: "StringDecoder refuses other input",
    code: program`
      return each(() => new decoders.StringDecoder('nope'), () => new decoders.StringDecoder().write(1),
        () => decoders.StringDecoder.prototype.write.call({}, ''))`,
  },
]);
