// The matrix runs the durable cases on SQLite. This runs them on the other store.
import { cases, createTarget, formatFailures, runCases } from "@isomode/compat-catalogue";
import { openRuntimeState } from "@isomode/executor/durable";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../packages/executor/test/durable/pglite.ts";
import { isomode, openColumn } from "../src/column.ts";
import { listReleases } from "../src/releases.ts";

const durable = cases.filter(({ via }) => via === "durableRuntime");

test("the durable cases match workerd on Postgres", { timeout: 300_000 }, async () => {
  const server = await startPostgres();
  onTestFinished(() => server.stop());
  const release = listReleases().at(-1);
  await using column = await openColumn(release);
  const openOnPostgres = () => openRuntimeState({ postgres: server.url, schema: `case ${crypto.randomUUID()}` });
  const target = createTarget({ ...isomode, openRuntimeState: openOnPostgres }, release);
  const results = await runCases(durable, { ...column, target });
  expect(formatFailures(results, release.version)).toEqual([]);
  expect(results.length).toBeGreaterThan(40);
});
