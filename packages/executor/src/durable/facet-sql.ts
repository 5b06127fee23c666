import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { fromStoredText, toStoredText } from "./text.ts";

export type Row = Record<string, unknown>;

interface Cursor {
  readonly rowsWritten: number;
  toArray(): Row[];
}

/** As much of a Durable Object's `storage.sql` as upstream's runtime uses. */
export interface FacetSql {
  exec(sql: string, ...bindings: unknown[]): Cursor;
}

/** Upstream has about thirty statements. */
const MAX_PREPARED = 200;

/** Loads node:sqlite only now, so that the entry loads where there is none. */
export function connect(location: string): DatabaseSync {
  const sqlite = process.getBuiltinModule?.("node:sqlite");
  if (!sqlite) {
    throw new Error("Durable runs need node:sqlite, which this runtime lacks. Use Node 22.13 or later.");
  }
  return new sqlite.DatabaseSync(location);
}

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

/** workerd binds `undefined` as NULL, and whatever is neither a number nor bytes as text. */
function toBinding(value: unknown): SQLInputValue {
  if (value === undefined || value === null) return null;
  if (typeof value === "number" || value instanceof Uint8Array) return value;
  return toStoredText(String(value as string));
}

function fromStoredRow(row: Row): Row {
  for (const column in row) {
    const value = row[column];
    if (typeof value === "string") row[column] = fromStoredText(value);
  }
  return row;
}

/** @param declare Takes each script that creates tables. */
export function createFacetSql(database: DatabaseSync, declare: (script: string) => void): FacetSql {
  const prepared = new Map<string, StatementSync>();
  const changes = database.prepare("SELECT total_changes() AS total");
  const totalChanges = (): number => Number(changes.get()?.total);
  return {
    exec(sql, ...bindings) {
      if (/^\s*CREATE\s/i.test(sql)) {
        declare(sql);
        return { rowsWritten: 0, toArray: () => [] };
      }
      const statement = prepared.get(sql) ?? database.prepare(sql);
      if (prepared.size < MAX_PREPARED) prepared.set(sql, statement);
      const before = totalChanges();
      const rows = statement.all(...bindings.map(toBinding)).map(fromStoredRow);
      return { rowsWritten: totalChanges() - before, toArray: () => rows };
    },
  };
}

export function unsupportedTable(name: string): Error {
  return new Error(
    `This release of @cloudflare/codemode keeps a table, "${name}", that durable runs cannot hold. Upgrade @isomode/executor.`,
  );
}
