import { isIterable } from "../../idl/convert.ts";
import { DOMException } from "../dom-exception/dom-exception.ts";
import type { Hop } from "../fetch/exchange.ts";
import { hrefOf, parseUrl } from "../url/record.ts";

const TOKEN = /^[!#$%&'*+\-.^`|~\w]+$/;

function refuse(reason: string): never {
  throw new DOMException(`WebSocket Constructor: ${reason}`, "SyntaxError");
}

function protocolHeader(protocols: unknown): string {
  if (protocols === undefined) return "";
  if (!isIterable(protocols)) {
    const token = `${protocols as string}`;
    return TOKEN.test(token) ? token : refuse("The protocol header token is invalid.");
  }
  const tokens = Array.from(protocols, (token) => `${token as string}`);
  if (!tokens.every((token) => TOKEN.test(token))) refuse("One of the protocol header tokens is invalid.");
  if (new Set(tokens).size < tokens.length) refuse("The protocols header cannot have repeating values.");
  return tokens.join(", ");
}

/** The request that `new WebSocket(url, protocols)` makes. */
export function handshakeOf(address: string, protocols: unknown): Hop {
  const record = parseUrl(address);
  const url = record?.host ? hrefOf(record) : refuse("The url is invalid.");
  if (!/^wss?:/.test(url)) refuse("The url scheme must be ws or wss.");
  if (url.includes("#")) refuse("The url fragment must be empty.");
  const protocol = protocolHeader(protocols);
  const headers: [string, string][] = [
    ["sec-websocket-extensions", "permessage-deflate"],
    ["upgrade", "websocket"],
  ];
  if (protocol) headers.push(["sec-websocket-protocol", protocol]);
  return { url: `http${url.slice("ws".length)}`, method: "GET", headers, payload: undefined, service: undefined };
}
