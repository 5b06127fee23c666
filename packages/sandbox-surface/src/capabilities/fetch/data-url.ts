import { decodeBase64 } from "../encoding/base64.ts";
import { textOfUnits } from "../encoding/utf8.ts";
import { Headers } from "../http/headers.ts";
import { parseMimeType } from "../http/mime-type.ts";
import { Payload } from "../http/payload.ts";
import { Response } from "../http/response.ts";

/** A normalised URL is ASCII, so each character is a byte. */
function percentDecode(text: string): Uint8Array {
  const units = text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const bytes = new Uint8Array(units.length);
  for (let index = 0; index < units.length; index++) bytes[index] = units.charCodeAt(index);
  return bytes;
}

/** `undefined` when the URL has no comma. As in workerd, bad base64 is an empty body and no error. */
export function dataResponse(url: string, method: string): Response | undefined {
  const [, header, data] = /^data:([^,#]*),([^#]*)/.exec(url) ?? [];
  if (header === undefined || data === undefined) return undefined;
  const type = header.trim().replace(/; *base64$/i, "");
  let bytes = percentDecode(data);
  if (type !== header.trim()) bytes = decodeBase64(textOfUnits(bytes)) ?? new Uint8Array(0);
  const contentType = parseMimeType(type.startsWith(";") ? `text/plain${type}` : type) ?? "text/plain;charset=US-ASCII";
  return Response.of({
    statusText: "OK",
    headers: new Headers([["content-type", contentType.toString()]]),
    payload: method === "GET" ? new Payload(bytes) : undefined,
  });
}
