import * as members from "./waits.ts";

export * from "./waits.ts";
export default { ...members };
