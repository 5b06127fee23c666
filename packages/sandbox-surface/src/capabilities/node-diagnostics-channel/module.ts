import { publicFace } from "../../kernel/kernel.ts";
import { invalidType, nativeTypeError } from "../node-errors/errors.ts";
import { validateObject } from "../node-errors/validate.ts";
import { Channel as Implementation } from "./channel.ts";
import { createTracingChannel, phases, type TracingChannel } from "./tracing.ts";

export { TracingChannel } from "./tracing.ts";
export const Channel = publicFace(Implementation);

const channels = new Map<string, Implementation>();

export function channel(name: unknown): Implementation {
  // As in workerd, two symbols with one description name the same channel.
  const key = String(name);
  if (!channels.has(key)) channels.set(key, new Implementation(typeof name === "symbol" ? name : key));
  return channels.get(key)!;
}

export function hasSubscribers(name: unknown): boolean {
  return channels.get(String(name))?.hasSubscribers() ?? false;
}

function change(method: "subscribe" | "unsubscribe", name: unknown, subscriber: unknown): void {
  if (typeof subscriber !== "function") throw nativeTypeError("DiagnosticsChannelModule", method, 2, "function");
  channel(name)[method](subscriber);
}

export const subscribe = (name: unknown, subscriber: unknown): void => change("subscribe", name, subscriber);
export const unsubscribe = (name: unknown, subscriber: unknown): void => change("unsubscribe", name, subscriber);

export function tracingChannel(source: unknown): TracingChannel {
  const entries = phases.map((phase) => {
    if (typeof source === "string") return [phase, channel(`tracing:${source}:${phase}`)];
    validateObject(source, "channels");
    if (Implementation.is(source[phase])) return [phase, source[phase]];
    throw invalidType(`channels.${phase}`, "Channel", source[phase]);
  });
  return createTracingChannel(Object.fromEntries(entries));
}

export default { hasSubscribers, channel, subscribe, unsubscribe, tracingChannel, Channel };
