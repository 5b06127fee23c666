import type { ViteUserConfig } from "vitest/config";

/** Tests start real processes, so the timeouts allow for a busy two-core machine. */
export const tests = {
  include: ["src/**/*.test.ts", "test/**/*.test.ts"],
  testTimeout: 60_000,
  hookTimeout: 60_000,
} satisfies ViteUserConfig["test"];
