// workerd has no resolver of its own: it asks Cloudflare's over HTTPS, so the outbound policy sees every query.
import { web } from "../../kernel/kernel.ts";
import { codedError } from "../node-errors/errors.ts";
import { BADQUERY, BADRESP, NOTFOUND } from "./codes.ts";

export interface Answer {
  readonly name: string;
  readonly TTL: number;
  readonly data: string;
}

interface Reply {
  readonly error?: unknown;
  readonly Question: readonly unknown[];
  readonly Answer?: readonly Answer[];
}

type Fetch = (url: string, init: object) => Promise<{ readonly ok: boolean; json(): Promise<Reply> }>;

export function dnsError(hostname: string, code: string, syscall: string): Error {
  return Object.assign(codedError(code, `${syscall} ${code} ${hostname}`), { errno: undefined, hostname, syscall });
}

async function ask(name: string, type: string): Promise<Reply | undefined> {
  const query = new (web.URLSearchParams as new (fields: object) => { toString(): string })({ name, type });
  const init = { headers: { Accept: "application/dns-json" } };
  const response = await (web.fetch as Fetch)(`https://cloudflare-dns.com/dns-query?${query.toString()}`, init);
  return response.ok ? response.json() : undefined;
}

/** The records of one type. `unanswered` names the query in the error for a reply that has none. */
export async function query(name: string, type: string, unanswered = `query${type}`): Promise<readonly Answer[]> {
  const failure = (code: string): Error => dnsError(name, code, `query${type}`);
  const reply = await ask(name, type).catch(() => Promise.reject(failure(BADQUERY)));
  if (!reply || "error" in reply || !reply.Question.at(0)) throw failure(BADRESP);
  if (reply.Answer?.[0]?.name === "") throw failure(NOTFOUND);
  if (reply.Answer) return reply.Answer;
  throw dnsError(name, NOTFOUND, unanswered);
}
