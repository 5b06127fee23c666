import { optionalText, type Dictionary } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import { parseUrl } from "../url/record.ts";
import { canonical, componentsOf, NAMES, type Init, type Name } from "./canonical.ts";
import { compileComponent, type Component } from "./component.ts";
import { resolveInit } from "./init.ts";
import { compileProtocol, matchesSpecialScheme, splitShorthand } from "./shorthand.ts";

function toInput(input: unknown): string | Init {
  if (input == null) return {};
  if (!isObject(input)) return `${input as string}`.toWellFormed();
  const given = [...NAMES, "baseURL"].map((name) => [name, optionalText((input as Dictionary)[name])?.toWellFormed()]);
  return Object.fromEntries(given.filter(([, text]) => text !== undefined));
}

function compile(input: string | Init, baseURL: string | undefined, ignoreCase: boolean): Record<Name, Component> {
  const init = typeof input === "string" ? { ...splitShorthand(input), baseURL } : input;
  if (typeof input === "string" ? (init.protocol ?? baseURL) === undefined : baseURL !== undefined) {
    throw new TypeError("A base goes with a relative pattern written as text, and only with one.");
  }
  const patterns = resolveInit(init, true);
  const plain = (name: Name, encode = canonical[name], anyCase = false): Component =>
    compileComponent(patterns[name], { delimiter: name === "hostname" ? "." : "", prefix: "", encode }, anyCase);
  const protocol = compileProtocol(patterns.protocol);
  return {
    protocol,
    username: plain("username"),
    password: plain("password"),
    hostname: plain("hostname", /^(?:\[.|[{\\]\[)/s.test(patterns.hostname) ? canonical.ipv6 : canonical.hostname),
    port: plain("port"),
    pathname: matchesSpecialScheme(protocol)
      ? compileComponent(patterns.pathname, { delimiter: "/", prefix: "/", encode: canonical.pathname }, ignoreCase)
      : plain("pathname", canonical.opaquePath, ignoreCase),
    search: plain("search", canonical.search, ignoreCase),
    hash: plain("hash", canonical.hash, ignoreCase),
  };
}

/** `null` when the input is no URL. */
function subjectOf(input: string | Init, baseURL: string | undefined): Record<Name, string> | null {
  if (typeof input === "string") {
    const base = baseURL === undefined ? undefined : parseUrl(baseURL);
    const url = base === null ? null : parseUrl(input, base);
    return url && componentsOf(url);
  }
  try {
    return resolveInit(input, false);
  } catch {
    return null;
  }
}

export class URLPattern {
  readonly #components: Record<Name, Component>;

  static is(value: unknown): value is URLPattern {
    return isObject(value) && #components in value;
  }

  constructor(input?: unknown, baseOrOptions?: unknown, lastOptions?: unknown) {
    const init = toInput(input);
    const base =
      baseOrOptions == null || isObject(baseOrOptions) ? undefined : `${baseOrOptions as string}`.toWellFormed();
    const options = (base === undefined ? (baseOrOptions ?? lastOptions) : lastOptions) as Dictionary | undefined;
    const ignoreCase = !!options?.ignoreCase;
    try {
      this.#components = compile(init, base, ignoreCase);
    } catch {
      // workerd does not say what is wrong.
      throw new TypeError("Failed to construct URLPattern");
    }
  }

  get protocol(): string {
    return this.#components.protocol.pattern;
  }

  get username(): string {
    return this.#components.username.pattern;
  }

  get password(): string {
    return this.#components.password.pattern;
  }

  get hostname(): string {
    return this.#components.hostname.pattern;
  }

  get port(): string {
    return this.#components.port.pattern;
  }

  get pathname(): string {
    return this.#components.pathname.pattern;
  }

  get search(): string {
    return this.#components.search.pattern;
  }

  get hash(): string {
    return this.#components.hash.pattern;
  }

  get hasRegExpGroups(): boolean {
    return NAMES.some((name) => this.#components[name].hasRegExpGroups);
  }

  test(input?: unknown, base?: unknown): boolean {
    return this.#match("test", input, base) !== null;
  }

  exec(input?: unknown, base?: unknown): object | null {
    return this.#match("exec", input, base);
  }

  #match(action: string, given: unknown, base: unknown): object | null {
    const [input, baseURL] = [toInput(given), optionalText(base)?.toWellFormed()];
    if (typeof input !== "string" && baseURL !== undefined) throw new TypeError(`Failed to ${action} URLPattern`);
    const subject = subjectOf(input, baseURL);
    if (!subject) return null;
    const result: Record<string, unknown> = { inputs: baseURL === undefined ? [input] : [input, baseURL] };
    for (const name of NAMES) {
      const { matcher, names } = this.#components[name];
      const match = matcher.exec(subject[name]);
      if (!match) return null;
      // workerd lists the groups from a hash table, which for a few of them means backwards.
      const groups = names.map((group, index) => [group, match[index + 1]]).reverse();
      result[name] = { input: subject[name], groups: Object.fromEntries(groups) };
    }
    return result;
  }
}

defineInterface(URLPattern, { name: "URLPattern" });
