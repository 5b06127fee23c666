import type { UserConfig } from "tsdown";

/** A published package: ESM with types, in `dist/`, for every Node that a host may run. */
export const library = {
  format: "esm",
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: true,
  // A dependency that only unused code of a bundled sibling imports is dropped with it.
  treeshake: { moduleSideEffects: "no-external" },
} satisfies UserConfig;
