import { markNative, type Callable } from "../../kernel/kernel.ts";

/** Names methods by their path under `owner`, as boot looks them up, and makes them print as built-ins. */
export function membersOf(owner: string, methods: Readonly<Record<string, Callable>>): Record<string, Callable> {
  return Object.fromEntries(
    Object.entries(methods).map(([name, method]) => [`${owner}.${name}`, markNative(method, name)]),
  );
}

/** A value as V8 shows it in an error, without running the program's code. */
export function show(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const tag = Object.prototype.toString.call(value);
  return Array.isArray(value) || ArrayBuffer.isView(value) ? tag : `#<${tag.slice(8, -1)}>`;
}

export function incompatibleReceiver(path: string, receiver: unknown): TypeError {
  return new TypeError(`Method ${path} called on incompatible receiver ${show(receiver)}`);
}
