import type { Pinned } from "../case/case.ts";
import type { Outcome } from "../perform/perform.ts";

/** One place where two outcomes part, with the value on each side as JSON. */
export interface Difference {
  readonly path: string;
  readonly expected: string;
  readonly actual: string;
}

function show(value: unknown): string {
  return value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? "(absent)");
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function diffValues(path: string, expected: unknown, actual: unknown): Difference[] {
  if (show(expected) === show(actual)) return [];
  const whole = [{ path, expected: show(expected), actual: show(actual) }];
  if (!isBranch(expected) || !isBranch(actual) || Array.isArray(expected) !== Array.isArray(actual)) return whole;
  const own = (branch: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(branch, key) ? branch[key] : undefined;
  const inner = [...new Set([...Object.keys(expected), ...Object.keys(actual)])].flatMap((key) =>
    diffValues(Array.isArray(expected) ? `${path}[${key}]` : `${path}.${key}`, own(expected, key), own(actual, key)),
  );
  // With no difference inside, the keys come in another order, which a program can see.
  return inner.length > 0 ? inner : whole;
}

const FIELDS = ["rejected", "error", "result", "logs", "calls", "requests"] as const;

export function diffOutcomes(reference: Outcome, target: Outcome): Difference[] {
  return FIELDS.flatMap((field) => diffValues(field, reference[field], target[field]));
}

/** Holds an outcome to a stated one. A rejection counts against it unless it is stated. */
export function diffPinned(pinned: Pinned, outcome: Outcome): Difference[] {
  return FIELDS.flatMap((field) => {
    if (field === "requests" || (field !== "rejected" && !(field in pinned))) return [];
    const [expected, actual] = [pinned[field], outcome[field]];
    if (expected instanceof RegExp) {
      const holds = typeof actual === "string" && expected.test(actual);
      return holds ? [] : [{ path: field, expected: show(expected), actual: show(actual) }];
    }
    if (field === "error") return diffValues(field, expected ?? undefined, actual);
    return diffValues(field, expected, field === "calls" ? (actual ?? []) : actual);
  });
}
