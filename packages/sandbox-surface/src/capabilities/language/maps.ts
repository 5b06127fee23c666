import { apply, type Callable } from "../../kernel/kernel.ts";
import { incompatibleReceiver, membersOf } from "./members.ts";

function upserts(
  name: string,
  { has, get, set }: Map<unknown, unknown> | WeakMap<WeakKey, unknown>,
): Record<string, Callable> {
  const holds = (map: unknown, key: unknown, method: string): boolean => {
    try {
      return apply(has, map, [key]);
    } catch {
      throw incompatibleReceiver(`${name}.prototype.${method}`, map);
    }
  };
  return membersOf(`${name}.prototype`, {
    getOrInsert(key: unknown, value: unknown) {
      if (!holds(this, key, "getOrInsert")) apply(set, this, [key, value]);
      return apply(get, this, [key]);
    },
    getOrInsertComputed(key: unknown, compute: unknown) {
      const present = holds(this, key, "getOrInsertComputed");
      if (typeof compute !== "function") throw new TypeError(`${name}.prototype.getOrInsertComputed is not a function`);
      if (present) return apply(get, this, [key]);
      // A key that cannot be held weakly is refused before the callback runs.
      if (name === "WeakMap") new WeakMap().set(key as object, 0);
      const value: unknown = compute(key === 0 ? 0 : key);
      apply(set, this, [key, value]);
      return value;
    },
  });
}

export const members = { ...upserts("Map", Map.prototype), ...upserts("WeakMap", WeakMap.prototype) };
