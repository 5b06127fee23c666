// Format 1 gave each runtime tables of its own, `facet7_cm_log` say, and kept the runtimes' names in `facets`.
import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { quoted } from "../facet-sql.ts";
import { toStoredText } from "../text.ts";
import { createSharedTable, describeTable, listTables, SHARED_PREFIX } from "./tables.ts";

const OLD_TABLES = "facet[0-9]*";
const DROPPED_AT_ONCE = 100;

/** Rewrites the few texts that are stored differently now. They are read as bytes, since a NUL may cut a text short. */
function escapeTexts(database: DatabaseSync, table: string): void {
  for (const column of describeTable(database, table).columns.map(({ name }) => quoted(name))) {
    const bytes = `CAST(${column} AS BLOB)`;
    const affected = database.prepare(`SELECT row FROM ${quoted(table)}
      WHERE typeof(${column}) = 'text' AND (instr(${bytes}, x'00') OR instr(${bytes}, x'01'))
      ORDER BY length(${bytes}) DESC`);
    const read = database.prepare(`SELECT ${bytes} AS bytes FROM ${quoted(table)} WHERE row = ?`);
    const write = database.prepare(`UPDATE ${quoted(table)} SET ${column} = ? WHERE row = ?`);
    // Longest first, so that an escaped key never meets one that is still to be escaped.
    for (const { row = null } of affected.all()) {
      write.run(toStoredText(Buffer.from(read.get(row)?.bytes as Uint8Array).toString()), row);
    }
  }
}

/**
 * Each `DROP TABLE` scans the whole schema, which makes thousands of them take minutes. So their entries are taken
 * out of it, and put back to be dropped a hundred at a time.
 */
function dropTables(database: DatabaseSync, tables: readonly string[]): void {
  const drop = (some: readonly string[]): void => some.forEach((table) => database.exec(`DROP TABLE ${quoted(table)}`));
  if (tables.length <= DROPPED_AT_ONCE) return drop(tables);

  const old = `FROM sqlite_schema WHERE tbl_name GLOB '${OLD_TABLES}'`;
  const rows = database.prepare(`SELECT type, name, tbl_name, rootpage, sql ${old} ORDER BY rowid`).all();
  const entries = Map.groupBy(rows, (row) => row.tbl_name);
  database.enableDefensive?.(false);
  database.exec(`PRAGMA writable_schema = ON; DELETE ${old}; PRAGMA writable_schema = RESET`);
  for (let start = 0; start < tables.length; start += DROPPED_AT_ONCE) {
    const some = tables.slice(start, start + DROPPED_AT_ONCE);
    database.exec("PRAGMA writable_schema = ON");
    const restore = database.prepare("INSERT INTO sqlite_schema VALUES (?, ?, ?, ?, ?)");
    for (const entry of some.flatMap((table) => entries.get(table) ?? [])) {
      restore.run(...(Object.values(entry) as SQLInputValue[]));
    }
    database.exec("PRAGMA writable_schema = RESET");
    drop(some);
  }
  database.enableDefensive?.(true);
}

/** Call this inside a transaction. */
export function migrateFromFormat1(database: DatabaseSync): void {
  const tables = listTables(database, OLD_TABLES);
  const columnsOf = new Map<string, string>();
  for (const table of tables) {
    const [, facet, name = ""] = /^facet(\d+)_(.*)$/s.exec(table) ?? [];
    if (!columnsOf.has(name)) {
      const description = describeTable(database, table);
      createSharedTable(database, name, description);
      columnsOf.set(name, description.columns.map((column) => quoted(column.name)).join(", "));
    }
    const columns = columnsOf.get(name);
    database.exec(`INSERT INTO ${quoted(SHARED_PREFIX + name)} (runtime, ${columns})
      SELECT (SELECT name FROM facets WHERE id = ${facet}), ${columns} FROM ${quoted(table)} ORDER BY rowid`);
  }
  dropTables(database, tables);
  database.exec("DROP TABLE facets");
  for (const name of columnsOf.keys()) escapeTexts(database, SHARED_PREFIX + name);
}
