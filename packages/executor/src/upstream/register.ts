// For `node --import`: upstream's own specifiers then load on Node.
import { installHook } from "./hooks.ts";

installHook();
