// What Node's `inspect` asks of V8. The build puts these in place of the library's guesses.
import { proxyParts } from "../../kernel/kernel.ts";

interface Context {
  readonly showProxy: boolean;
  readonly customInspect: boolean;
  stylize(text: string, style: string): string;
}

type Format = (context: Context, value: unknown, depth: number, isTypedArray: boolean) => string;

function isRevoked(proxy: unknown): boolean {
  try {
    Reflect.apply(Array.isArray, Array, [proxy]);
    return false;
  } catch {
    return true;
  }
}

/** A proxy, its target, that one's target if it is a proxy too, and so on. */
function layersOf(value: unknown): unknown[] {
  const layers = [value];
  for (let parts = proxyParts(value); parts; parts = proxyParts(parts[0])) layers.push(parts[0]);
  return layers;
}

export function getProxyDetails(value: unknown, withHandler = true): unknown {
  const parts = proxyParts(value);
  if (!parts) return undefined;
  if (!withHandler) return isRevoked(value) ? null : layersOf(value).at(-1);
  return isRevoked(value) && !isRevoked(parts[0]) ? [null, null] : parts;
}

/** A stack trace names a receiver's class even when the receiver has lost its prototype. */
export function getConstructorName(value: object): string {
  const { receiverProbe } = {
    receiverProbe: function receiverProbe(): unknown {
      return new Error().stack;
    },
  };
  const name = /\bat (\S+)\.receiverProbe\b/.exec(String(Reflect.apply(receiverProbe, value, [])))?.[1];
  return name ?? Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** workerd follows a later Node than the library does, which marks what it shows through a proxy. */
export function formatValue(format: Format, ...args: Parameters<Format>): string {
  const [context, value] = args;
  const text = format(...args);
  if (context.showProxy || !proxyParts(value)) return text;
  const all = layersOf(value);
  const layers = all.slice(0, isRevoked(value) ? all.findLastIndex(isRevoked) : -1);
  const custom: unknown = Reflect.get(all.at(-1) as object, Symbol.for("nodejs.util.inspect.custom"));
  if (context.customInspect && typeof custom === "function") return text;
  const [opening, closing] = [context.stylize("Proxy(", "special"), context.stylize(")", "special")];
  return opening.repeat(layers.length) + text + closing.repeat(layers.length);
}
