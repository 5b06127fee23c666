import { markNative } from "./native.ts";
import { define, setPrototypeOf } from "./primordials.ts";

// For compatibility with workerd, not for containment: the engine is the boundary.

function refusal(): EvalError {
  return new EvalError("Code generation from strings disallowed for this context");
}

function replaceConstructor(sample: object, replacement: { name: string }): void {
  const prototype: object = Object.getPrototypeOf(sample);
  define(replacement, "prototype", { value: prototype, writable: false });
  define(prototype, "constructor", { value: markNative(replacement, replacement.name) });
}

function replaceFunctionConstructors(): void {
  const replacement = function Function(_body: unknown): unknown {
    // workerd lets the empty function through, which libraries use as a no-op.
    if (arguments.length > 0) throw refusal();
    const empty = function anonymous(): void {};
    if (new.target) setPrototypeOf(empty, new.target.prototype);
    return empty;
  };
  replaceConstructor(replacement, replacement);
  define(globalThis, "Function", { value: replacement });
  const derived = (sample: object, constructor: (body: unknown) => never): void => {
    setPrototypeOf(constructor, replacement);
    replaceConstructor(sample, constructor);
  };
  derived(
    async () => {},
    function AsyncFunction(_body) {
      throw refusal();
    },
  );
  derived(
    function* () {},
    function GeneratorFunction(_body) {
      throw refusal();
    },
  );
  derived(
    async function* () {},
    function AsyncGeneratorFunction(_body) {
      throw refusal();
    },
  );
}

export function forbidCodeFromStrings(): void {
  const replacement = {
    eval(source: unknown): undefined {
      if (source !== undefined) throw refusal();
    },
  };
  define(globalThis, "eval", { value: markNative(replacement.eval, "eval") });
  replaceFunctionConstructors();
}
