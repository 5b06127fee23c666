import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface TimingWorker {
  /** Posts a job as JSON, and gives the times that the Worker took. */
  readonly time: (job: object) => Promise<number[]>;
  readonly close: () => Promise<void>;
}

/** Runs a Worker on local workerd, with a loader and a binding to itself. */
export async function startWorker(main: string): Promise<TimingWorker> {
  // So that wrangler sends nothing off the machine.
  process.env.WRANGLER_SEND_METRICS = process.env.WRANGLER_SEND_ERROR_REPORTS = "false";
  process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
  process.env.WRANGLER_HIDE_BANNER = "true";
  const { createTestHarness } = await import("wrangler");
  const root = await mkdtemp(join(tmpdir(), "isomode-bench-"));
  const config = {
    name: "bench",
    main,
    compatibility_date: "2026-06-01",
    compatibility_flags: ["nodejs_compat"],
    worker_loaders: [{ binding: "LOADER" }],
    services: [{ binding: "SELF", service: "bench" }],
  };
  const harness = createTestHarness({ root, workers: [{ config }] });
  await harness.listen();

  return {
    async time(job) {
      const response = await harness.getWorker().fetch("http://bench/", { method: "POST", body: JSON.stringify(job) });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as number[];
    },
    async close() {
      await harness.close();
      await rm(root, { recursive: true, force: true });
    },
  };
}
