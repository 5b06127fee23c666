/**
 * The exports of a module that workerd has and this sandbox does not. They can be imported, because libraries import
 * what they never use, but each says why it is missing as soon as it is used.
 */
export function ceiling(module: string, advice: string): Readonly<Record<string, unknown>> {
  const standIn = (name: string): unknown => {
    const refuse = (): never => {
      throw new Error(`${name} is not available in this sandbox. ${advice}`);
    };
    return new Proxy(function () {}, {
      apply: refuse,
      construct: refuse,
      get(target, key) {
        if (typeof key === "symbol" || key === "then" || key === "__esModule" || key in target)
          return Reflect.get(target, key);
        return standIn(`${name}${name === module ? "'s " : "."}${key}`);
      },
    });
  };
  return standIn(module) as Record<string, unknown>;
}

export const useFetch = "It has no raw sockets: use fetch or WebSocket.";
