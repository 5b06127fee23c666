import { defineConfig } from "vitest/config";

// An install from an empty cache can take minutes.
export default defineConfig({ test: { testTimeout: 600_000, hookTimeout: 600_000 } });
