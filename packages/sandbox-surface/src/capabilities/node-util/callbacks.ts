import { define } from "../../kernel/kernel.ts";
import { codedError } from "../node-errors/errors.ts";
import { type Callback, validateFunction } from "../node-errors/validate.ts";
import { nextTick } from "../node-process/process.ts";

const custom = Symbol.for("nodejs.util.promisify.custom");
const resultNames = Symbol.for("nodejs.util.promisify.custom.args");

export function promisify(original: unknown): Callback {
  validateFunction(original, "original");
  const markAsPromisified = (fn: Callback): Callback => {
    define(fn, custom, { value: fn, configurable: true });
    return fn;
  };
  const provided: unknown = Reflect.get(original, custom);
  if (provided) {
    validateFunction(provided, "util.promisify.custom");
    return markAsPromisified(provided);
  }
  const names: string[] | undefined = Reflect.get(original, resultNames);
  function promisified(this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      (original as Callback).call(this, ...args, (error: unknown, ...values: unknown[]) => {
        if (error) reject(error);
        else if (names && values.length > 1) resolve(Object.fromEntries(names.map((name, at) => [name, values[at]])));
        else resolve(values[0]);
      });
    });
  }
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  return Object.defineProperties(markAsPromisified(promisified), Object.getOwnPropertyDescriptors(original));
}
promisify.custom = custom;

export function callbackify(original: unknown): Callback {
  validateFunction(original, "original");
  function callbackified(this: unknown, ...args: unknown[]): void {
    const last = args.pop();
    validateFunction(last, "last argument");
    const callback = last.bind(this);
    const falsy = (reason: unknown): Error =>
      Object.assign(codedError("ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value"), { reason });
    ((original as Callback).apply(this, args) as Promise<unknown>).then(
      (value) => nextTick(callback, null, value),
      (reason: unknown) => nextTick(callback, reason || falsy(reason)),
    );
  }
  return Object.defineProperties(callbackified, {
    ...Object.getOwnPropertyDescriptors(original),
    length: { value: original.length + 1 },
    name: { value: `${original.name}Callbackified` },
  });
}
