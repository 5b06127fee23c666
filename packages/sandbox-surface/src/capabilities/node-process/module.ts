import { process } from "./process.ts";

export const { nextTick, env, exit, getBuiltinModule, platform, features } = process;
export default process;
