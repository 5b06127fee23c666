import * as crypto from "./crypto.ts";
import * as system from "./system.ts";

export * from "./crypto.ts";
export * from "./system.ts";
export default Object.freeze({ ...system, ...crypto });
