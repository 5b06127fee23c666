// The guest's scripts that load on first use. The build bundles each file by itself, so what one imports from outside
// this folder is a copy: they share state with the guest only through their arguments.
import type commonJs from "./common-js.ts";
import type Modules from "./modules.ts";
import type readableLogs from "./readable-logs.ts";
import type resultData from "./result-data.ts";
import type toolError from "./tool-error.ts";

interface Scripts {
  "common-js": typeof commonJs;
  modules: typeof Modules;
  "readable-logs": typeof readableLogs;
  "result-data": typeof resultData;
  "tool-error": typeof toolError;
}

/** Gives a script's default export. */
export type LoadScript = <Name extends keyof Scripts>(name: Name) => Scripts[Name];
