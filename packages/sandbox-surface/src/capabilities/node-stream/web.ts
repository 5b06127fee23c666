import * as members from "./web-classes.ts";

export * from "./web-classes.ts";
export default { ...members };
