import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const encoding = defineCases("surface/encoding", [
  {
    name: "text of every width goes to UTF-8 and back",
    code: program`const bytes = new TextEncoder().encode('aé李😀\0'); return [bytes, new TextDecoder().decode(bytes), new TextEncoder().encoding]`,
  },
  {
    name: "a lone surrogate is encoded as a replacement",
    code: program`return [hex(utf8('\ud800a\udc00')), new TextEncoder().encode(), utf8(null)]`,
  },
  {
    name: "encodeInto writes whole characters only",
    code: program`return [0, 1, 2, 3, 6, 7, 12].map((size) => { const target = new Uint8Array(size); return [new TextEncoder().encodeInto('aé😀\ud800', target), hex(target)] })`,
  },
  {
    name: "the decoder takes any view or buffer",
    code: outcomes(
      [
        "d.decode(bytes.buffer)",
        "d.decode(bytes.subarray(2, 4))",
        "d.decode(new DataView(bytes.buffer, 1, 2))",
        "d.decode(new Uint16Array(bytes.buffer))",
        "d.decode()",
      ],
      "const bytes = utf8('abcdef'), d = new TextDecoder();",
    ),
  },
  {
    name: "invalid UTF-8 is replaced by maximal subparts",
    code: program`return ['ff', 'c080', 'e69d', 'e69d41', 'eda080', 'f09f98', 'f4908080', '80bf', 'e0809f'].map((h) => new TextDecoder().decode(Uint8Array.fromHex(h)))`,
  },
  {
    name: "a fatal decoder refuses, then works again",
    code: program`const d = new TextDecoder('utf-8', { fatal: true }); return [await attempt(() => d.decode(new Uint8Array([255]))), await attempt(() => d.decode(new Uint8Array([0xe6]))), d.decode(utf8('ok')), d.fatal]`,
  },
  {
    name: "a character split across chunks",
    code: program`const d = new TextDecoder(); return Array.from(utf8('\ufeffa李😀'), (b) => d.decode(new Uint8Array([b]), { stream: true })).concat(d.decode(new Uint8Array([0xe6]), { stream: true }), d.decode())`,
  },
  {
    name: "the byte order mark is dropped once, unless ignored",
    code: program`const bytes = utf8('\ufeff\ufeffa'), d = new TextDecoder(), keep = new TextDecoder('utf8', { ignoreBOM: true }); return [d.decode(bytes), d.decode(bytes), keep.decode(bytes), keep.ignoreBOM]`,
  },
  {
    name: "a megabyte of text survives the round trip",
    code: program`const text = 'aé李😀'.repeat(100000); return new TextDecoder().decode(utf8(text)) === text`,
  },
  {
    name: "labels name their encoding",
    code: program`return [' UTF8 ', 'unicode-1-1-utf-8', 'latin1', 'ascii', 'utf-16', 'UTF-16BE', 'sjis', 'gb2312', 'korean', 'l2', 'mac', 'x-user-defined', 'tis-620', 'logical'].map((label) => new TextDecoder(label).encoding)`,
  },
  {
    name: "UTF-16 in both orders",
    code: program`return [['utf-16le', 'fffe61003dd800de'], ['utf-16be', 'feff0061d83dde00'], ['utf-16le', '00d8610062']].map(([label, h]) => new TextDecoder(label).decode(Uint8Array.fromHex(h)))`,
  },
  {
    name: "the upper half of each single-byte encoding",
    code: program`
      const upper = Uint8Array.from({ length: 128 }, (_, i) => i + 128);
      const iso = [2, 3, 4, 5, 6, 7, 8, '8-i', 10, 13, 14, 15, 16].map((n) => 'iso-8859-' + n);
      const windows = [874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258].map((n) => 'windows-' + n);
      const labels = [...iso, ...windows, 'ibm866', 'koi8-r', 'koi8-u', 'macintosh', 'x-mac-cyrillic', 'x-user-defined'];
      return Object.fromEntries(await Promise.all(labels.map(async (l) => [l, await attempt(() => new TextDecoder(l).decode(upper))])))`,
  },
  {
    name: "Chinese, Japanese and Korean encodings",
    code: program`return Object.entries({ shift_jis: '82a093fab1', 'euc-jp': 'a4a2c6fc8eb1', 'iso-2022-jp': '1b244224221b284241', gbk: 'd6d0cec4', gb18030: 'd6d09439fc36', big5: 'a4a4a4e5', 'euc-kr': 'c7d1b1db' }).map(([label, h]) => new TextDecoder(label).decode(Uint8Array.fromHex(h)))`,
  },
  {
    name: "a legacy character split across chunks, or cut short",
    code: program`const d = new TextDecoder('shift_jis'); return [d.decode(new Uint8Array([0x82]), { stream: true }), d.decode(new Uint8Array([0xa0])), await attempt(() => new TextDecoder('gbk', { fatal: true }).decode(new Uint8Array([0xd6])))]`,
  },
  {
    name: "bad arguments to the codecs",
    code: outcomes([
      "new TextDecoder('nope')",
      "new TextDecoder('replacement')",
      "new TextDecoder(null)",
      "new TextDecoder('utf8', 1)",
      "new TextDecoder().decode('a')",
      "new TextDecoder().decode(null)",
      "new TextDecoder().decode(utf8('a'), 1)",
      "new TextEncoder().encodeInto()",
      "new TextEncoder().encodeInto('a', new Uint16Array(2))",
    ]),
  },
  {
    name: "btoa and atob carry every byte",
    code: program`const all = String.fromCharCode(...Array(256).keys()); return [btoa(all), atob(btoa(all)) === all, btoa(''), btoa('a'), btoa('ab'), btoa(undefined)]`,
  },
  {
    name: "atob forgives spaces and missing padding only",
    code: outcomes([
      "atob(' Y Q\\n')",
      "atob('YQ==')",
      "atob('YR')",
      "atob('YQ=')",
      "atob('a')",
      "atob('a-_b')",
      "atob('YQ==YQ==')",
    ]),
  },
  { name: "bad arguments to base64", code: outcomes(["btoa('李')", "btoa()", "atob()", "btoa(Symbol())"]) },
]);
