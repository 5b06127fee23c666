import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { unescape } from "node:querystring";
import { isRecord } from "../values.ts";

const mark = "[redacted]";
/** Anything shorter turns up by chance in ordinary data. */
const shortestSecret = 4;
const shortestRandom = 16;

const secretName =
  /secret|passw|(?:key|token|pass|passphrase|pwd|auth|authorization|credentials?|cookie|signature|bearer|jwt|(?<![a-z])(?:pat|pin|sig))[^a-z]*$/i;
const plainName = /(?:(?<![a-z])id|version|model|region|host|name|project|bucket|branch)s?$/i;

/** A switch, or a scheme with no credential after it. */
const plainValue = /^(?:true|false|none|null|bearer|basic|token|oauth2?)\s*$/i;

/** `API_KEY_PROD`, but not `TOKEN_URL` or `KEY_FILE`. */
const qualifiedName = /(?<![a-z])(?:key|token)[_-](?!.*(?:file|path|dir|ur[il]|endpoint|type|header|limit|prefix)$)/i;

const looksRandom = (value: string): boolean =>
  value.length >= shortestRandom && /^\w[\w+/=.~-]*$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);

const passwordOf = (basic: string): string =>
  Buffer.from(basic, "base64")
    .toString()
    .replace(/^[^:]*:?/, "");

/**
 * The credentials in the configuration, and their removal from text. Not every value is one: taking a folder's name or
 * the word "production" out of every result would corrupt the data that programs work on.
 */
export class Secrets {
  readonly #forms = new Set<string>();
  #pattern: RegExp | undefined;

  /** Adds a secret, as it is and as it is usually encoded. */
  add(secret: string): void {
    if (secret.trim().length < shortestSecret || this.#forms.has(secret)) return;
    const base64 = Buffer.from(secret).toString("base64").replace(/=+$/, "");
    // A log has a private key one line at a time.
    const lines = secret.split(/\r?\n/).filter((line) => line.length >= shortestRandom);
    const encoded = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed()), base64];
    for (const form of [secret, secret.trim(), ...encoded, ...lines]) this.#forms.add(form);
    this.#pattern = undefined;
  }

  /** Adds what is secret in the value of a variable, header or flag, going by its name and its look. */
  consider(name: string, value: string): void {
    if (plainValue.test(value) || (isAbsolute(value) && existsSync(value))) return;
    const isLikely = looksRandom(value) || (qualifiedName.test(name) && value.length >= shortestRandom / 2);
    if (secretName.test(name) || (isLikely && !plainName.test(name))) this.add(value);
    for (const [url] of value.matchAll(/(?<![a-z\d+])[a-z][a-z\d+]*:\/\/\S+/gi)) this.#considerUrl(url);
    for (const [, scheme, credential = ""] of value.matchAll(/\b(bearer|basic|token) +([\w+/=.~-]{6,})/gi)) {
      this.add(credential);
      if (scheme?.toLowerCase() === "basic") this.add(passwordOf(credential));
    }
    // A connection string, a cookie, or JSON with headers in it.
    for (const [, key = "", inner = ""] of value.matchAll(/(?<![\w-])([\w-]+)"?(?:=|: ?)"?(?!\/\/)([^\s;&",]+)/g)) {
      if (
        secretName.test(key) ? !/^(?:bearer|basic|token)$/i.test(inner) : /cookie/i.test(name) && looksRandom(inner)
      ) {
        this.add(inner);
      }
    }
  }

  /** A bare argument is more often a package's name than a key, so only a flag's name or a URL makes it secret. */
  considerArguments(args: readonly string[]): void {
    for (const [index, argument] of args.entries()) {
      const flag = args[index - 1] ?? "";
      const isFlagValue = /^-[\w-]+$/.test(flag) && secretName.test(flag) && !argument.startsWith("-");
      this.consider(isFlagValue ? flag : "name", argument);
      // A shell's whole command line is one argument.
      if (/\s-/.test(argument)) this.considerArguments(argument.split(/[\s"']+/));
    }
  }

  redact(text: string): string {
    if (this.#forms.size === 0) return text;
    this.#pattern ??= new RegExp(
      [...this.#forms]
        .sort((a, b) => b.length - a.length)
        .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
        .join("|"),
      "g",
    );
    return text.replace(this.#pattern, mark);
  }

  /** Redacts every string and key of JSON data, but for the bytes of an image or a sound. */
  redactData<T>(value: T): T {
    if (this.#forms.size === 0) return value;
    if (typeof value === "string") return this.redact(value) as T;
    if (typeof value === "number" && this.#forms.has(String(value))) return mark as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.redactData(item)) as T;
    if (!isRecord(value)) return value;
    const isMedia = value.type === "image" || value.type === "audio";
    const entries = Object.entries(value).map(([key, item]) =>
      isMedia && key === "data" ? [key, item] : [this.redact(key), this.redactData(item)],
    );
    return Object.fromEntries(entries) as T;
  }

  #considerUrl(text: string): void {
    const [, user = "", password] = /:\/\/([^:/@]*)(?::([^/]*))?@/.exec(text) ?? [];
    if (password) for (const form of [password, unescape(password), unescape(`${user}:${password}`)]) this.add(form);
    else if (looksRandom(user)) this.add(user);
    if (!URL.canParse(text)) return;
    const url = new URL(text);
    for (const [name, value] of url.searchParams) this.consider(name, value);
    // Webhooks and hosted servers put the key in the path.
    if (url.protocol.startsWith("http")) for (const step of url.pathname.split("/").filter(looksRandom)) this.add(step);
  }
}
