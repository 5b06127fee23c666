import MIMEType from "whatwg-mimetype/lib/mime-type.js";

export function parseMimeType(text: string): MIMEType | null {
  return MIMEType.parse(text);
}

/** The Fetch Standard's "extract a MIME type": the last usable value of a header that may have been repeated. */
export function extractMimeType(header: string): string {
  let chosen: MIMEType | undefined;
  let charset: string | undefined;
  for (const value of header.match(/(?:[^",]|"(?:[^"\\]|\\.)*"?)+/gs) ?? []) {
    const type = MIMEType.parse(value);
    if (!type || type.essence === "*/*") continue;
    if (type.essence !== chosen?.essence) charset = type.parameters.get("charset");
    else if (charset !== undefined && !type.parameters.has("charset")) type.parameters.set("charset", charset);
    chosen = type;
  }
  return chosen?.toString() ?? "";
}
