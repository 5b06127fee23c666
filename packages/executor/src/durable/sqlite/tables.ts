// On workerd each facet has a database of its own. Here one table, `all_cm_log` say, holds every runtime's rows, and
// the facet's SQL runs unchanged on a view, `cm_log`, that shows and changes only the current runtime's.
import type { DatabaseSync } from "node:sqlite";
import { connect, quoted, unsupportedTable } from "../facet-sql.ts";

export const SHARED_PREFIX = "all_";

const CURRENT = "(SELECT runtime FROM current_runtime)";

interface Column {
  readonly name: string;
  readonly type: string;
  readonly notnull: number;
  readonly dflt_value: string | null;
  readonly pk: number;
}

export interface Table {
  readonly columns: readonly Column[];
  readonly indexes: readonly { readonly isUnique: boolean; readonly columns: readonly string[] }[];
}

export function describeTable(database: DatabaseSync, name: string): Table {
  const pragma = (kind: string, subject: unknown): Record<string, unknown>[] =>
    database.prepare(`SELECT * FROM pragma_${kind}(?)`).all(String(subject));
  const columns = pragma("table_info", name) as unknown as Column[];
  const indexes = pragma("index_list", name).map((index) => ({
    isUnique: index.unique === 1,
    columns: pragma("index_info", index.name).map((column) => String(column.name)),
  }));
  return { columns, indexes };
}

export function listTables(database: DatabaseSync, glob: string): string[] {
  const rows = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB ?").all(glob);
  return rows.map(({ name }) => String(name));
}

/** `row` never repeats, so it also tells which of two rows was written first. */
export function createSharedTable(database: DatabaseSync, name: string, { columns, indexes }: Table): void {
  const shared = SHARED_PREFIX + name;
  const definitions = columns.map(
    (column) => `${quoted(column.name)} ${column.type} ${column.notnull ? "NOT NULL" : ""}`,
  );
  database.exec(`CREATE TABLE IF NOT EXISTS ${quoted(shared)} (
    row INTEGER PRIMARY KEY AUTOINCREMENT, runtime TEXT NOT NULL, ${definitions.join(", ")})`);
  for (const index of indexes.length > 0 ? indexes : [{ isUnique: false, columns: [] }]) {
    const key = ["runtime", ...index.columns];
    database.exec(`CREATE ${index.isUnique ? "UNIQUE" : ""} INDEX IF NOT EXISTS ${quoted(`${shared}_by_${key.join("_")}`)}
      ON ${quoted(shared)} (${key.map(quoted).join(", ")})`);
  }
}

function createView(database: DatabaseSync, name: string, { columns }: Table): void {
  const [view, shared] = [quoted(name), quoted(SHARED_PREFIX + name)];
  const names = columns.map((column) => quoted(column.name));
  const inserted = columns.map((column) => `coalesce(NEW.${quoted(column.name)}, ${column.dflt_value ?? "NULL"})`);
  const key = columns.some(({ pk }) => pk) ? columns.filter(({ pk }) => pk) : columns;
  const sameKey = key.map((column) => `${quoted(column.name)} IS OLD.${quoted(column.name)}`).join(" AND ");
  const thisRow = `row = (SELECT row FROM ${shared} WHERE runtime = ${CURRENT} AND ${sameKey})`;
  const trigger = (event: string, statement: string): string =>
    `CREATE TEMP TRIGGER IF NOT EXISTS ${quoted(`${name} ${event}`)} INSTEAD OF ${event} ON ${view} BEGIN ${statement}; END;`;
  database.exec(`
    CREATE TEMP VIEW IF NOT EXISTS ${view} AS SELECT ${names.join(", ")} FROM ${shared} WHERE runtime = ${CURRENT};
    ${trigger("INSERT", `INSERT INTO ${shared} (runtime, ${names.join(", ")}) VALUES (${CURRENT}, ${inserted.join(", ")})`)}
    ${trigger("UPDATE", `UPDATE ${shared} SET ${names.map((column) => `${column} = NEW.${column}`).join(", ")} WHERE ${thisRow}`)}
    ${trigger("DELETE", `DELETE FROM ${shared} WHERE ${thisRow}`)}`);
}

/** Gives each table that the script would create its shared table and its view. */
export function declareTables(database: DatabaseSync, script: string): void {
  const draft = connect(":memory:");
  try {
    draft.exec(script);
    for (const name of listTables(draft, "*")) {
      if (!name.startsWith("cm_")) throw unsupportedTable(name);
      const table = describeTable(draft, name);
      createSharedTable(database, name, table);
      const stored = new Set(describeTable(database, SHARED_PREFIX + name).columns.map((column) => column.name));
      if (!table.columns.every((column) => stored.has(column.name))) throw unsupportedTable(name);
      createView(database, name, table);
    }
  } finally {
    draft.close();
  }
}
