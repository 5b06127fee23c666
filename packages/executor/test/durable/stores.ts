import { randomUUID } from "node:crypto";
import { Client } from "pg";
import { afterAll, onTestFinished } from "vitest";
import { startPostgres } from "./pglite.ts";
import { scratchPath } from "./scratch.ts";

const server = await startPostgres();
afterAll(() => server.stop());

export async function sql(text) {
  const client = new Client(server.url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Options for an empty state that lasts as long as the test. */
export function scratchSchema(schema = `test ${randomUUID()}`) {
  onTestFinished(() => sql(`DROP SCHEMA IF EXISTS "${schema.replaceAll('"', '""')}" CASCADE`));
  return { postgres: server.url, schema };
}

export const stores = [
  { store: "SQLite", scratch: () => ({ path: scratchPath() }) },
  { store: "Postgres", scratch: scratchSchema },
];
