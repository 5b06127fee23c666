/** Node spends microseconds on each, and a server picks how many. */
const mostFields = 4000;

/** What a parser needs in order to find the body, keep the connection, or finish a handshake. */
const framing = new Set([
  "connection",
  "keep-alive",
  "sec-websocket-accept",
  "sec-websocket-extensions",
  "transfer-encoding",
  "upgrade",
]);

export interface ResponseHead {
  readonly status: number;
  readonly statusText: string;
  readonly headers: Headers;
  /** The same head, cut down and written so that a strict parser takes it and frames the body as workerd would. */
  readonly tidied: string;
}

function malformed(why: string): never {
  throw Object.assign(new Error(`The response's head ${why}.`), { code: "INVALID_RESPONSE" });
}

/** A value as Node's headers hold it, a byte a character. As in workerd, what is not UTF-8 is replaced. */
const asUtf8 = (value: string): string =>
  /[\x80-\xff]/.test(value) ? Buffer.from(Buffer.from(value, "latin1").toString()).toString("latin1") : value;

/** Reads a head as leniently as workerd does. `text` is Latin-1, without the blank line. */
export function readHead(text: string): ResponseHead {
  const [first = "", ...lines] = text.split(/\r?\n/, mostFields + 2);
  const [, version, code, reason = ""] =
    /^(HTTP\/1\.\d) (\d{3})(?: ([^]*))?$/.exec(first) ?? malformed("has no status");
  if (lines.length > mostFields) malformed(`has more than ${mostFields} headers`);
  const headers = new Headers();
  try {
    for (const line of lines) {
      const colon = line.indexOf(":");
      headers.append(line.slice(0, Math.max(colon, 0)), asUtf8(line.slice(colon + 1)));
    }
  } catch {
    malformed("has a line that is no header");
  }
  const status = Number(code);
  const kept = new Map([...headers].filter(([name]) => framing.has(name)));
  if (kept.get("transfer-encoding")?.toLowerCase() === "identity") kept.delete("transfer-encoding");
  if (status === 101) kept.set("connection", "upgrade");

  // With chunks, a length says nothing.
  const [length, another] = new Set(
    headers
      .get("content-length")
      ?.split(",")
      .map((part) => part.trim()),
  );
  if (length !== undefined && !kept.has("transfer-encoding")) {
    if (another !== undefined) malformed("has lengths that differ");
    kept.set("content-length", length);
    headers.set("content-length", length);
  } else {
    headers.delete("content-length");
  }
  const tidied = [`${version} ${code} `, ...Array.from(kept, (field) => field.join(": ")), "", ""].join("\r\n");
  return { status, statusText: /^[\t\x20-\x7e]*$/.test(reason) ? reason : "", headers, tidied };
}
