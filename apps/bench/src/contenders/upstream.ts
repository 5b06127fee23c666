import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Contender } from "./contender.ts";

// So that wrangler sends nothing off the machine.
process.env.WRANGLER_SEND_METRICS = process.env.WRANGLER_SEND_ERROR_REPORTS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.WRANGLER_HIDE_BANNER = "true";
const { createTestHarness } = await import("wrangler");
const root = await mkdtemp(join(tmpdir(), "isomode-bench-"));
const config = {
  name: "bench",
  main: join(import.meta.dirname, "upstream-worker.ts"),
  compatibility_date: "2026-06-01",
  compatibility_flags: ["nodejs_compat"],
  worker_loaders: [{ binding: "LOADER" }],
  services: [{ binding: "SELF", service: "bench" }],
};
const harness = createTestHarness({ root, workers: [{ config }] });
await harness.listen();

export const contender: Contender = {
  async measure(workload) {
    const response = await harness
      .getWorker()
      .fetch("http://bench/", { method: "POST", body: JSON.stringify(workload) });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as number[];
  },
  async close() {
    await harness.close();
    await rm(root, { recursive: true, force: true });
  },
};
