import * as members from "./promise-members.ts";

export * from "./hints.ts";
export * from "./promise-members.ts";
export default { ...members };
