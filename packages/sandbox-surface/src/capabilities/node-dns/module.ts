import * as members from "./members.ts";

export * from "./members.ts";
export default { ...members };
