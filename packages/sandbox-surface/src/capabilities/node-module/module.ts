import * as members from "./members.ts";

export * from "./members.ts";
export default Object.assign(members.Module, { ...members });
