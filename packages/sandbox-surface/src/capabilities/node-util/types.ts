import * as members from "./type-checks.ts";

export * from "./type-checks.ts";
export default { ...members };
