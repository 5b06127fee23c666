// Between what the guest says of a request or response, and Node's own.
import { isUtf8 } from "node:buffer";
import { STATUS_CODES } from "node:http";
import type { HeaderList, RequestHead } from "@isomode/sandbox-surface";

/** Node's headers hold a byte a character, and workerd's hold text, which it sends as UTF-8. */
export function toNodeHeaders(list: unknown): Headers {
  if (!Array.isArray(list)) throw new TypeError("The bridge expected a list of headers.");
  const headers = new Headers();
  for (const pair of list as unknown[]) {
    const [name, value] = Array.isArray(pair) ? (pair as unknown[]) : [];
    if (typeof name !== "string" || typeof value !== "string") throw new TypeError("The bridge expected a header.");
    headers.append(name, /[\u0100-\uffff]/.test(value) ? Buffer.from(value).toString("latin1") : value);
  }
  return headers;
}

export function toHeaderList(headers: Headers): HeaderList {
  return Array.from(headers, ([name, value]) => {
    const bytes = /[\x80-\xff]/.test(value) && Buffer.from(value, "latin1");
    return [name, bytes && isUtf8(bytes) ? bytes.toString() : value];
  });
}

/** The guest follows redirects, so that every hop comes back to the handler. */
export function toNodeRequest(
  { url, method, headers }: Pick<RequestHead, "url" | "method" | "headers">,
  init: RequestInit,
): Request {
  const address = new URL(url);
  address.username = address.password = "";
  const request = new Request(address, {
    redirect: "manual",
    ...init,
    method: method === "TRACE" ? "OPTIONS" : method,
    headers: toNodeHeaders(headers),
    duplex: "half",
  });
  // Node refuses to construct a request with this method, which workerd hands to its outbound.
  if (method === "TRACE") Object.defineProperty(request, "method", { value: method });
  return request;
}

/** Where workerd's reason phrases are not Node's. */
const reasons: Readonly<Record<number, string>> = { 418: "I'm a teapot", 425: "Client Error", 509: "Server Error" };
const classReasons = ["Informational", "Successful", "Redirection", "Client Error", "Server Error"];

export function reasonPhrase(status: number): string {
  return reasons[status] ?? STATUS_CODES[status] ?? classReasons[Math.floor(status / 100) - 1] ?? "";
}
