// At the reference's compatibility date, workerd's `process` has only these six members.
import { apply, bridge, builtinModule, environment, observers } from "../../kernel/kernel.ts";
import type { ProcessBridge } from "../../port/process.ts";
import defer * as errors from "../node-errors/errors.ts";
import defer * as script from "../node-script/process.ts";
import { queueMicrotask } from "../timers/microtask.ts";

export function nextTick<Args extends unknown[]>(callback: (...args: Args) => unknown, ...args: Args): void {
  apply(queueMicrotask, undefined, [() => callback(...args)]);
}

function exit(code?: number): never {
  const message = `The Node.js process.exit(${Math.trunc(+(code ?? 0)) || 0}) API was called. Canceling the request.`;
  observers.end?.();
  bridge<ProcessBridge>("process").call("exit", message);
  throw new Error(message);
}

function getBuiltinModule(specifier: unknown): unknown {
  const name = `${specifier as string}`;
  const exports = builtinModule(name);
  return name.startsWith("cloudflare:") ? exports : exports?.default;
}

function textOf(key: PropertyKey, value: unknown): string {
  if (typeof key !== "symbol" && typeof value !== "symbol") return `${value as string}`;
  throw new TypeError("Cannot convert a symbol value to a string");
}

function isJson(value: unknown, within: readonly unknown[] = []): boolean {
  if (typeof value !== "object" || value === null)
    return value === null || /^(string|number|boolean)$/.test(typeof value);
  const isPlain = [Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value));
  return isPlain && !within.includes(value) && Object.values(value).every((item) => isJson(item, [...within, value]));
}

const initial = Object.entries(environment.bindings)
  .filter(([, value]) => isJson(value))
  .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);

/** The bindings that JSON can express, and nothing of the host's environment. Like Node's, it keeps only strings. */
const env = new Proxy<Record<string, string>>(Object.fromEntries(initial), {
  set: (variables, key, value) => Reflect.set(variables, key, textOf(key, value)),
  defineProperty(variables, key, descriptor) {
    const refuse = (name: string, rule: string): never => {
      throw errors.invalidValue(name, descriptor, `process.env value must ${rule}`);
    };
    if ("get" in descriptor || "set" in descriptor) refuse("descriptor", "not have getter/setter");
    for (const trait of ["configurable", "enumerable", "writable"] as const) {
      if (!descriptor[trait]) refuse(`descriptor.${trait}`, `be ${trait}`);
    }
    if (!("value" in descriptor)) refuse("descriptor.value", "be specified explicitly");
    return Reflect.defineProperty(variables, key, { ...descriptor, value: textOf(key, descriptor.value) });
  },
});

const features = Object.freeze({
  cached_builtins: true,
  debug: false,
  inspector: false,
  ipv6: true,
  openssl_is_boringssl: true,
  require_module: false,
  tls: true,
  tls_alpn: true,
  tls_ocsp: true,
  tls_sni: true,
  typescript: false,
  uv: true,
});

export const process = { nextTick, env, exit, getBuiltinModule, platform: "linux", features };

if (environment.script) script.actAsScript(process, environment.script);
