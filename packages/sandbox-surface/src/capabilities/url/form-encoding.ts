import defer * as utf8 from "../encoding/utf8.ts";

/** A name and a value. workerd keeps bytes that are not UTF-8, so a pair that had some also keeps its encoded form. */
export type Parameter = readonly [name: string, value: string, encoded?: string];

const escapeByte = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;

function encode(text: string): string {
  return encodeURIComponent(text).replace(/%20|[!'()~]/g, (found) =>
    found === "%20" ? "+" : escapeByte(found.charCodeAt(0)),
  );
}

function percentDecode(text: string): Uint8Array {
  const latin1 = utf8.textOfUnits(utf8.encodeUtf8(text));
  const decoded = latin1.replace(/%([\da-f]{2})/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)));
  return Uint8Array.from(decoded, (character) => character.charCodeAt(0));
}

function encodeBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => (byte < 0x80 ? encode(String.fromCharCode(byte)) : escapeByte(byte))).join("");
}

function parseParameter(text: string): Parameter {
  const equals = text.indexOf("=");
  const name = equals < 0 ? text : text.slice(0, equals);
  const value = equals < 0 ? "" : text.slice(equals + 1);
  try {
    return [decodeURIComponent(name), decodeURIComponent(value)];
  } catch {
    const [left, right] = [percentDecode(name), percentDecode(value)];
    return [utf8.decodeUtf8(left), utf8.decodeUtf8(right), `${encodeBytes(left)}=${encodeBytes(right)}`];
  }
}

export function parseForm(text: string): Parameter[] {
  return text
    .replaceAll("+", " ")
    .split("&")
    .filter((part) => part !== "")
    .map(parseParameter);
}

export function serialiseForm(parameters: readonly Parameter[]): string {
  return parameters.map((parameter) => parameter.at(2) ?? `${encode(parameter[0])}=${encode(parameter[1])}`).join("&");
}
