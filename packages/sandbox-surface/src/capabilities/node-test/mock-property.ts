import { invalidValue } from "../node-errors/errors.ts";
import { validateInteger } from "../node-errors/validate.ts";

/** Stands in for a property of an object, and records each read and write of it. */
export class MockPropertyContext {
  readonly #holder: object;
  readonly #key: PropertyKey;
  readonly #descriptor: PropertyDescriptor;
  readonly #once = new Map<number, unknown>();
  #accesses: object[] = [];
  #value: unknown;

  /** `given` holds the value, or nothing to keep the property's own. */
  constructor(holder: object, key: PropertyKey, given: readonly unknown[]) {
    const descriptor = Object.getOwnPropertyDescriptor(holder, key);
    if (!descriptor) throw invalidValue("propertyName", key, "is not a property of the object");
    this.#holder = holder;
    this.#key = key;
    this.#descriptor = descriptor;
    this.#value = given.length > 0 ? given[0] : Reflect.get(holder, key);
    const get = (): unknown => this.#access("get", this.#value);
    Object.defineProperty(holder, key, { get, set: this.mockImplementation.bind(this) });
  }

  get accesses(): object[] {
    return [...this.#accesses];
  }

  accessCount(): number {
    return this.#accesses.length;
  }

  mockImplementation(value: unknown): void {
    if (!this.#descriptor.writable) throw invalidValue("propertyName", this.#key, "cannot be set");
    this.#value = this.#access("set", value);
  }

  mockImplementationOnce(value: unknown, onAccess?: unknown): void {
    const index = onAccess ?? this.#accesses.length;
    validateInteger(index, "onAccess", this.#accesses.length);
    this.#once.set(index, value);
  }

  resetAccesses(): void {
    this.#accesses = [];
  }

  restore(): void {
    Object.defineProperty(this.#holder, this.#key, this.#descriptor);
  }

  #access(type: "get" | "set", usual: unknown): unknown {
    const index = this.#accesses.length;
    const value = this.#once.has(index) ? this.#once.get(index) : usual;
    this.#once.delete(index);
    this.#accesses.push({ __proto__: null, type, value, stack: new Error() });
    return value;
  }
}
