import { readFileSync } from "node:fs";

/** Where a Node that was not built for this system finds its libraries. */
const forAnyNode = [
  "LD_LIBRARY_PATH",
  "DYLD_LIBRARY_PATH",
  "DYLD_FALLBACK_LIBRARY_PATH",
  "NIX_LD",
  "NIX_LD_LIBRARY_PATH",
];
/** How a bare command is found, and how a version manager's shim finds the real Node. */
const forNodePath = [
  "PATH",
  "HOME",
  "ASDF_DIR",
  "ASDF_DATA_DIR",
  "MISE_DATA_DIR",
  "NODENV_ROOT",
  "NVM_DIR",
  "VOLTA_HOME",
];

/** Only what Node needs in order to start. None of these names holds a secret. */
export function runnerEnvironment(hasNodePath: boolean): NodeJS.ProcessEnv {
  const passed = [...forAnyNode, ...(hasNodePath ? forNodePath : [])].map((name) => [name, process.env[name]]);
  return {
    ...Object.fromEntries(passed),
    // Node passes this on unless the environment names it.
    NODE_V8_COVERAGE: undefined,
    // A ring that the kernel polls would go round the seccomp filter.
    UV_USE_IO_URING: "0",
    // So that a few endless key derivations leave threads for the other runs of a shared runner.
    UV_THREADPOOL_SIZE: "32",
    // Left to itself glibc keeps freed buffers of up to 32 MB, and a runner that has passed large values must be replaced.
    MALLOC_MMAP_THRESHOLD_: String(4 * 2 ** 20),
    MALLOC_TRIM_THRESHOLD_: String(16 * 2 ** 20),
  };
}

/** In KB. `runner` leaves the runner's own code some stack when a program calls it from the bottom of its own. */
export interface StackSizes {
  readonly runner: number;
  readonly program: number;
}

const fullStacks: StackSizes = { runner: 3000, program: 1700 };
/** In KB, for the environment above V8's part of the stack, and native code below it. */
const stackMargin = 200;

/** V8 takes its stack sizes on trust, so they must fit the limit that a runner inherits. */
export function stackSizes(): StackSizes {
  let limit = Infinity;
  try {
    limit = Number(/^Max stack size +(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1"))?.[1] ?? Infinity) / 1024;
  } catch {
    // Elsewhere the limit is 8 MB unless it was lowered on purpose.
  }
  const scale = Math.min((limit - stackMargin) / fullStacks.runner, 1);
  return { runner: Math.floor(fullStacks.runner * scale), program: Math.floor(fullStacks.program * scale) };
}
