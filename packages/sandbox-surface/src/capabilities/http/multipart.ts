import { concatBytes } from "../../idl/bytes.ts";
import { Blob, Content, File } from "../blob/blob.ts";
import { decodeUtf8, encodeUtf8, textOfUnits } from "../encoding/utf8.ts";
import { parseForm } from "../url/form-encoding.ts";
import { FormData, type Field } from "./form-data.ts";
import defer * as mime from "./mime-type.ts";

const { random } = Math;

function quote(name: string): string {
  if (name.endsWith("\\")) throw new TypeError("Name or filename can't end with backslash");
  return `"${name.replaceAll("\\", "\\\\").replaceAll('"', "%22").replaceAll("\n", "%0A")}"`;
}

export function serialiseMultipart(form: FormData): { bytes: Uint8Array; boundary: string } {
  const boundary = Array.from({ length: 32 }, () => Math.floor(random() * 16).toString(16)).join("");
  const parts = FormData.fieldsOf(form).flatMap(([name, value]): Uint8Array[] => {
    const opening = `--${boundary}\r\nContent-Disposition: form-data; name=${quote(name)}`;
    if (typeof value === "string") return [encodeUtf8(`${opening}\r\n\r\n${value}\r\n`)];
    const { bytes, type } = Blob.contentOf(value);
    const head = `${opening}; filename=${quote(File.nameOf(value))}\r\nContent-Type: ${type || "application/octet-stream"}`;
    return [encodeUtf8(`${head}\r\n\r\n`), bytes, encodeUtf8("\r\n")];
  });
  return { bytes: concatBytes([...parts, encodeUtf8(`--${boundary}--`)]), boundary };
}

function readHeaders(block: string): Map<string, string> {
  const headers = new Map<string, string>();
  for (const line of block.replace(/\r?\n[ \t]/g, " ").split(/\r?\n/)) {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*([^\r]*)$/.exec(line) ?? [];
    if (name === undefined) throw new TypeError("FormData part had invalid headers.");
    headers.set(name.toLowerCase(), value!);
  }
  return headers;
}

/** workerd takes only quoted parameters that are not empty, and stops at the first that is not one. */
function readDisposition(header: string | undefined): Map<string, string> {
  if (header === undefined) throw new TypeError("No valid Content-Disposition header found in FormData part.");
  const opening = /^\s*([\w-]+)\s*/.exec(header);
  if (!opening) throw new TypeError("Invalid Content-Disposition header found in FormData part.");
  if (opening[1] !== "form-data") {
    throw new TypeError(
      'Content-Disposition header for FormData part must have the value "form-data", possibly followed by parameters. ' +
        `Got: "${opening[1]}"`,
    );
  }
  const parameters = header.slice(opening[0].length).matchAll(/;\s*([\w-]+)\s*=\s*"((?:[^"\\]|\\.)+)"\s*/gsy);
  return new Map(Array.from(parameters, ([, name, value]) => [name!, value!.replace(/\\(.)/gs, "$1")]));
}

function parseMultipart(bytes: Uint8Array, boundary: string): Field[] {
  // One character for each byte, so that the engine's string search does the scanning.
  const text = textOfUnits(bytes);
  const after = (marker: string, from: number, otherwise: string): number => {
    const found = text.indexOf(marker, from);
    if (found < 0 || found + marker.length === text.length) throw new TypeError(otherwise);
    return found + marker.length;
  };
  const delimiter = `\n--${boundary}`;
  const blankLine = /\r?\n\r?\n/g;
  const fields: Field[] = [];
  let position = after(`--${boundary}`, 0, "No initial boundary string (or you have a truncated message).");
  while (!text.startsWith("--", position)) {
    const lineEnd = ["\n", "\r\n"].find((ending) => text.startsWith(ending, position));
    if (!lineEnd) throw new TypeError("Boundary string was not succeeded by CRLF, LF, or '--'.");
    blankLine.lastIndex = position += lineEnd.length;
    const blank = blankLine.exec(text);
    if (!blank) throw new TypeError("No multipart message header termination found.");
    const headers = readHeaders(decodeUtf8(bytes.subarray(position, blank.index)));
    const disposition = readDisposition(headers.get("content-disposition"));
    const [name, filename] = [disposition.get("name"), disposition.get("filename")];
    if (name === undefined) throw new TypeError("Content-Disposition header in FormData part is missing a name.");
    const start = blankLine.lastIndex;
    position = after(delimiter, start, "No subsequent boundary string after multipart message.");
    const end = position - delimiter.length;
    const content = bytes.subarray(start, end > start && text[end - 1] === "\r" ? end - 1 : end);
    const type = headers.get("content-type") ?? "";
    fields.push([name, filename === undefined ? decodeUtf8(content) : new File(new Content(content, type), filename)]);
  }
  return fields;
}

export function parseFormBody(bytes: Uint8Array, contentType: string): FormData {
  const type = mime.parseMimeType(contentType);
  if (type?.essence === "multipart/form-data") {
    const boundary = type.parameters.get("boundary");
    if (boundary !== undefined) return FormData.of(parseMultipart(bytes, boundary));
    throw new TypeError(
      "No boundary string in Content-Type header. The multipart/form-data MIME type requires a boundary parameter, " +
        `e.g. 'Content-Type: multipart/form-data; boundary="abcd"'. See RFC 7578, section 4.`,
    );
  }
  if (type?.essence !== "application/x-www-form-urlencoded") {
    throw new TypeError(
      "Unrecognized Content-Type header value. FormData can only parse the following MIME types: " +
        "multipart/form-data, application/x-www-form-urlencoded",
    );
  }
  if (!/^(?:utf-?8|unicode-1-1-utf-8)$/i.test(type.parameters.get("charset") ?? "utf-8")) {
    throw new TypeError("Non-utf-8 application/x-www-form-urlencoded body.");
  }
  // Unlike its `URLSearchParams`, workerd's parser of bodies drops a stray `%` and takes one digit after it for a byte.
  const text = decodeUtf8(bytes).replace(/%([\da-f]?)(?![\da-f])/gi, (_, digit: string) => digit && `%0${digit}`);
  return FormData.of(parseForm(text).map(([name, value]) => [name, value]));
}
