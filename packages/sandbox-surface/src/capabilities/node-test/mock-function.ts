import { type Callback, validateFunction, validateInteger } from "../node-errors/validate.ts";

/** Puts back what a mock stands in for, or gives the function that it must call from now on. */
type Undo = () => Callback | undefined;

type Invoke = (implementation: Callback) => unknown;
type Describe = (result: unknown) => object;

let record: (context: MockFunctionContext, invoke: Invoke, describe: Describe) => unknown;

/** The `mock` property of a mock function. */
export class MockFunctionContext {
  #calls: object[] = [];
  readonly #once = new Map<number, Callback>();
  #implementation: Callback;
  readonly #undo: Undo;
  readonly #times: number;

  static {
    record = (context: MockFunctionContext, invoke: Invoke, describe: Describe): unknown =>
      context.#record(invoke, describe);
  }

  constructor(implementation: Callback, undo: Undo, times: number) {
    this.#implementation = implementation;
    this.#undo = undo;
    this.#times = times;
  }

  get calls(): object[] {
    return [...this.#calls];
  }

  callCount(): number {
    return this.#calls.length;
  }

  mockImplementation(implementation: unknown): void {
    validateFunction(implementation, "implementation");
    this.#implementation = implementation;
  }

  mockImplementationOnce(implementation: unknown, onCall?: unknown): void {
    validateFunction(implementation, "implementation");
    const index = onCall ?? this.#calls.length;
    validateInteger(index, "onCall", this.#calls.length);
    this.#once.set(index, implementation);
  }

  restore(): void {
    this.#implementation = this.#undo() ?? this.#implementation;
  }

  resetCalls(): void {
    this.#calls = [];
  }

  #record(invoke: Invoke, describe: Describe): unknown {
    const index = this.#calls.length;
    const implementation = this.#once.get(index) ?? this.#implementation;
    this.#once.delete(index);
    if (index + 1 === this.#times) this.restore();
    const outcome = { error: undefined as unknown, result: undefined as unknown };
    try {
      return (outcome.result = invoke(implementation));
    } catch (error) {
      throw (outcome.error = error);
    } finally {
      const call = { __proto__: null, arguments: [], ...outcome, stack: new Error() };
      this.#calls.push(Object.assign(call, describe(outcome.result)));
    }
  }
}

/** A function that looks like `original`, and does what its context says. */
export function mockOf(original: Callback, context: MockFunctionContext): Callback {
  return new Proxy(original, {
    get: (target, key, receiver) => (key === "mock" ? context : Reflect.get(target, key, receiver)),
    apply: (_, receiver, args) =>
      record(
        context,
        (implementation) => Reflect.apply(implementation, receiver, args),
        () => ({ arguments: args, target: undefined, this: receiver }),
      ),
    construct: (target, args, newTarget) =>
      record(
        context,
        (implementation) => Reflect.construct(implementation, args, newTarget),
        (instance) => ({ arguments: args, target, this: instance }),
      ) as object,
  });
}
