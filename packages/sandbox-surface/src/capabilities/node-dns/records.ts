// Reads the text of each type of record, as Cloudflare's JSON interface writes it.
import { encodingNamed } from "../node-buffer/encodings.ts";
import { validateString } from "../node-errors/validate.ts";

export const withoutRoot = (name: string): string => name.replace(/\.$/, "");

/** Words divided by spaces, under these names. */
export function words(
  data: string,
  names: readonly string[],
  textual: readonly string[],
): Record<string, string | number> {
  const given = data.split(" ");
  const entries = names.map((name, index): [string, string | number] => {
    const word = given[index];
    validateString(word, name);
    return [name, textual.includes(name) ? word : parseInt(word, 10)];
  });
  return Object.fromEntries(entries);
}

export function readTxt(data: string): string[] {
  if (!data.startsWith('"') || !data.endsWith('"')) return [data];
  return data.slice(1, -1).split('""');
}

/** The generic form of RFC 3597: `\#`, a length, and bytes in hexadecimal. */
class GenericRecord {
  readonly #bytes: Uint8Array;
  #position = 0;

  static of(data: string): GenericRecord | undefined {
    return data.startsWith("\\#") ? new GenericRecord(data.split(/\s+/).slice(2).join("")) : undefined;
  }

  constructor(hex: string) {
    this.#bytes = encodingNamed("hex").toBytes(hex);
  }

  integer(size: number): number {
    return this.#take(size).reduce((value, byte) => value * 256 + byte, 0);
  }

  text(size = this.integer(1)): string {
    return encodingNamed("utf8").toText(this.#take(size));
  }

  domain(): string {
    const labels: string[] = [];
    for (let label = this.text(); label; label = this.text()) labels.push(label);
    return labels.join(".");
  }

  #take(size: number): Uint8Array {
    return this.#bytes.subarray(this.#position, (this.#position += size));
  }
}

const presented = (data: string): string[] =>
  Array.from(data.matchAll(/"((?:[^"\\]|\\.)*)"|\S+/g), ([word, quoted]) => quoted?.replace(/\\(.)/g, "$1") ?? word);

export function readCaa(data: string): object {
  const record = GenericRecord.of(data);
  const [critical, tag = "", value] = record
    ? [record.integer(1), record.text(), record.text(Infinity)]
    : presented(data);
  return { critical: Number(critical), [tag]: value };
}

export function readNaptr(data: string): object {
  const record = GenericRecord.of(data);
  const [order, preference, flags, service, regexp, replacement = ""] = record
    ? [record.integer(2), record.integer(2), record.text(), record.text(), record.text(), record.domain()]
    : presented(data);
  return {
    flags,
    service,
    regexp,
    replacement: withoutRoot(replacement),
    order: Number(order),
    preference: Number(preference),
  };
}
