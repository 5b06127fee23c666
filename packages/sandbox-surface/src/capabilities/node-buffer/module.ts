import { outOfRange } from "../node-errors/errors.ts";
import { validateNumber } from "../node-errors/validate.ts";
import * as members from "./members.ts";
import { inspectSettings } from "./methods.ts";

export * from "./members.ts";
export const INSPECT_MAX_BYTES = inspectSettings.maxBytes;

const module: object = {
  ...members,
  get INSPECT_MAX_BYTES(): number {
    return inspectSettings.maxBytes;
  },
  set INSPECT_MAX_BYTES(count: unknown) {
    validateNumber(count, "INSPECT_MAX_BYTES");
    if (!(count >= 0)) throw outOfRange("INSPECT_MAX_BYTES", ">= 0", count);
    inspectSettings.maxBytes = count;
  },
};

export default module;
