// The servers as a program sees them. Every name is a method and is looked up when it is called, so a program need not
// wait for servers that it does not use, and can call a tool that appears while it runs.

interface Host {
  call(namespace: string, tool: string, args: unknown): Promise<unknown>;
}

/** The one provider that the executor is given. */
export const hostName = "mcp";

/** Runs in the sandbox, from its own source text, so it can use nothing else in this file. */
function createNamespace(host: Host, namespace: string, known: string[]): object {
  const method = (tool: string) => (args: unknown) => host.call(namespace, tool, args);
  // The usual name of one well-known server is "fetch", and it must not take that function away.
  const hidden: unknown = Reflect.get(globalThis, namespace);
  const target = typeof hidden === "function" ? (...args: unknown[]): unknown => hidden(...args) : {};
  for (const tool of known) Object.defineProperty(target, tool, { value: method(tool), enumerable: true });
  const server = new Proxy(target, {
    get(own, key): unknown {
      if (typeof key !== "string" || known.includes(key)) return Reflect.get(own, key);
      // The language itself looks for these on any object.
      return key === "then" || key === "toJSON" || key in Object.prototype ? Reflect.get(own, key) : method(key);
    },
  });
  // For `globalThis[name]`. One that is already there stays, since packages rely on it.
  if (!(namespace in globalThis)) Reflect.set(globalThis, namespace, server);
  return server;
}

/** Declares each namespace, with the tools that it is so far known to have. A namespace is always an identifier. */
export function preludeOf(namespaces: ReadonlyMap<string, readonly string[]>): string {
  const calls = [...namespaces].map((entry) => `create(${hostName}, ...${JSON.stringify(entry)})`);
  return `const [${[...namespaces.keys()].join()}] = ((create) => [${calls.join()}])(${createNamespace.toString()});`;
}
