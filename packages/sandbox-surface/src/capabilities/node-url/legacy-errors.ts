// What unenv's legacy parser throws, in workerd's words. It calls these with `new`.
import { codedError, invalidType } from "../node-errors/errors.ts";

export function ERR_INVALID_ARG_TYPE(name: string, expected: string | string[], value: unknown): Error {
  return invalidType(name, expected, value);
}

export function ERR_INVALID_URL(input: string): Error {
  return Object.assign(codedError("ERR_INVALID_URL", "Invalid URL", TypeError), { input });
}
