import { apply, type Callable } from "../kernel/kernel.ts";

/** The API that the program is calling, so that a converter can word its error as workerd does. */
export interface CallSite {
  readonly kind: "method" | "constructor" | "setter";
  readonly owner: string;
  readonly member: string;
}

let site: CallSite | undefined;
let argumentCount = Infinity;

export function callAt(callSite: CallSite, body: Callable, receiver: unknown, args: ArrayLike<unknown>): unknown {
  const outerSite = site;
  const outerCount = argumentCount;
  site = callSite;
  argumentCount = args.length;
  try {
    return apply(body, receiver, args);
  } finally {
    site = outerSite;
    argumentCount = outerCount;
  }
}

/** Whether the program passed an argument at `position`, counted from 1, even if that is `undefined`. */
export function wasPassed(position: number): boolean {
  return position <= argumentCount;
}

/** workerd's error for the argument at `position`, counted from 1. Call it before the first `await`. */
export function wrongArgument(position: number, type: string): TypeError {
  if (!site) return new TypeError(`Parameter ${position} is not of type '${type}'.`);
  const { kind, owner, member } = site;
  if (kind === "setter") {
    return new TypeError(
      `Failed to set the '${member}' property on '${owner}': the provided value is not of type '${type}'.`,
    );
  }
  return new TypeError(
    kind === "constructor"
      ? `Failed to construct '${owner}': constructor parameter ${position} is not of type '${type}'.`
      : `Failed to execute '${member}' on '${owner}': parameter ${position} is not of type '${type}'.`,
  );
}

/** workerd's error for an element of a sequence. */
export function wrongElement(type: string): TypeError {
  return new TypeError(`Incorrect type: the provided value is not of type '${type}'.`);
}

/** workerd's error for a member of a dictionary. */
export function wrongField(dictionary: string, field: string, type: string): TypeError {
  return new TypeError(
    `Incorrect type for the '${field}' field on '${dictionary}': the provided value is not of type '${type}'.`,
  );
}

export function wrongArrayElement(index: number, type: string): TypeError {
  return new TypeError(`Incorrect type for array element ${index}: the provided value is not of type '${type}'.`);
}
