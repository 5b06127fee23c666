import { existsSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { quoted, type Row, unsupportedTable } from "./facet-sql.ts";
import { readOptions, type RuntimeStateOptions } from "./options.ts";
import { Connections, type Query } from "./postgres/connections.ts";
import { writeRows } from "./postgres/rows.ts";
import { keyed, keyOf, lockOf, prepareSchema, RUNS, SNIPPETS, type Table, TABLES } from "./postgres/schema.ts";
import { explain, stateError } from "./sqlite/errors.ts";
import { openStateFile } from "./sqlite/file.ts";
import { listTables, SHARED_PREFIX } from "./sqlite/tables.ts";
import { fromStoredText } from "./text.ts";

export interface CopiedState {
  runtimes: number;
  runs: number;
  snippets: number;
}

const BATCH_CHARACTERS = 2 ** 20;

function tablesIn(database: DatabaseSync): Table[] {
  const stored = listTables(database, `${SHARED_PREFIX}*`).map((name) => name.slice(SHARED_PREFIX.length));
  const unknown = stored.find((name) => !TABLES.some(({ source }) => source === name));
  if (unknown) throw unsupportedTable(unknown);
  return TABLES.filter(({ source }) => stored.includes(source));
}

/** A second copy would bring back, as pending, an action that has been approved in Postgres since the first. */
async function requireUnused(query: Query, schema: string, runtimes: readonly string[]): Promise<void> {
  const holding = [RUNS, SNIPPETS].map(
    ({ name }) =>
      `SELECT runtime FROM ${quoted(schema)}.${name} WHERE runtime IN (SELECT json_array_elements_text($1::text::json))`,
  );
  const [taken] = await query(`${holding.join(" UNION ALL ")} LIMIT 1`, [JSON.stringify(runtimes.map(keyOf))]);
  if (!taken) return;
  const name = taken.runtime?.replace(/^codemode:/, "");
  throw new Error(`copyRuntimeState: Postgres already holds the runtime "${name}", so nothing was copied.`);
}

async function copyTable(database: DatabaseSync, query: Query, schema: string, table: Table): Promise<number> {
  const select = database.prepare(
    `SELECT runtime, ${Object.keys(table.columns).join(", ")} FROM ${SHARED_PREFIX}${table.source}`,
  );
  const write = (rows: Row[]): Promise<void> =>
    writeRows(query, schema, { written: new Map([[table, rows]]), deleted: new Map() });
  const batch: Row[] = [];
  let characters = 0;
  let count = 0;
  for (const row of select.iterate()) {
    batch.push(keyed(table, fromStoredText(String(row.runtime)), row));
    characters += Object.values(row).join().length;
    count++;
    if (characters < BATCH_CHARACTERS) continue;
    await write(batch.splice(0));
    characters = 0;
  }
  await write(batch);
  return count;
}

async function copyAll(database: DatabaseSync, query: Query, schema: string): Promise<CopiedState> {
  const tables = tablesIn(database);
  const names = tables.flatMap(({ source }) =>
    database.prepare(`SELECT DISTINCT runtime FROM ${SHARED_PREFIX}${source}`).all(),
  );
  const runtimes = [...new Set(names.map(({ runtime }) => fromStoredText(String(runtime))))];
  await requireUnused(query, schema, runtimes);
  const counts = new Map<Table, number>();
  for (const table of tables) counts.set(table, await copyTable(database, query, schema, table));
  return { runtimes: runtimes.length, runs: counts.get(RUNS) ?? 0, snippets: counts.get(SNIPPETS) ?? 0 };
}

/** Copies every runtime in the SQLite file at `path` into `postgres`, whole or not at all. Stop the file's hosts first. */
export async function copyRuntimeState(
  options: RuntimeStateOptions & Required<Pick<RuntimeStateOptions, "path" | "postgres">>,
): Promise<CopiedState> {
  const { path, postgres } = readOptions("copyRuntimeState", options);
  if (!path || !postgres) throw new TypeError('copyRuntimeState: it needs both "path" and "postgres".');
  if (!existsSync(path)) throw stateError(path, "does not exist.");
  const database = openStateFile(path);
  const connections = new Connections(postgres);
  try {
    await prepareSchema(connections, postgres.schema);
    database.exec("BEGIN");
    return await connections.transact(lockOf(postgres.schema), (query) => copyAll(database, query, postgres.schema));
  } catch (error) {
    throw explain(error, path);
  } finally {
    database.close();
    await connections.close();
  }
}
