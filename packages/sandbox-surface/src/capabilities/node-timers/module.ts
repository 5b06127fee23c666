import * as members from "./members.ts";

export * from "./members.ts";
export { Timeout } from "./timeout.ts";
export default { ...members };
