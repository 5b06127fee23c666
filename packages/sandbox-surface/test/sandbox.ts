import vm from "node:vm";
import { bootSource, scriptSource } from "../dist/index.js";

/** The built surface in a bare context, with a timers bridge. `loaded` lists the scripts that it asked for. */
export function createSandbox(options) {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const loaded = [];
  let alarm;
  const port = {
    call: (bridge) => ({ fault: { name: "Error", message: `No ${bridge} bridge.` } }),
    start(ticket, _bridge, _operation, [delay]) {
      clearTimeout(alarm);
      alarm = setTimeout(() => surface.settle(ticket, { value: undefined }), delay);
    },
  };
  const load = (name) => {
    loaded.push(name);
    return vm.runInContext(scriptSource(name), context, { filename: name });
  };
  const surface = vm.runInContext(bootSource, context)(port, load, options);
  const evaluate = (source) => vm.runInContext(source, context);
  const run = async (program) => structuredClone(await evaluate(`"use strict";(${program})()`));
  return { surface, loaded, evaluate, run };
}
