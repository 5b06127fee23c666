import * as members from "./collectors.ts";

export * from "./collectors.ts";
export default { ...members };
