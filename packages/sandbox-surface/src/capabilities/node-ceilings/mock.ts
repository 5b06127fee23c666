import { ceiling } from "./ceiling.ts";

const module = ceiling("node:test", "Write the stand-in as a plain function.");

export const { MockFunctionContext, MockTracker, mock } = module;
export default module;
