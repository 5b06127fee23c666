import type { DatabaseSync, SQLInputValue } from "node:sqlite";

interface Cursor {
  readonly rowsWritten: number;
  toArray(): object[];
}

/** As much of a Durable Object's `storage.sql` as upstream's runtime uses. */
export interface FacetSql {
  exec(sql: string, ...bindings: SQLInputValue[]): Cursor;
}

/** A string literal, which is left alone, or the start of one of upstream's table and index names. */
const LITERAL_OR_NAME = /'[^']*'|\b(?=cm_)/g;

/** workerd stores the three bytes of a lone surrogate, and reads each back as a replacement character. */
function asStored(value: SQLInputValue): SQLInputValue {
  return typeof value === "string" ? value.replaceAll(/\p{Surrogate}/gu, "\ufffd".repeat(3)) : value;
}

/**
 * On workerd each facet has a database of its own. Here they share one, and a facet's tables carry its number;
 * its name is only ever a bound value. Call this inside a transaction.
 */
export function openFacetSql(database: DatabaseSync, name: string): FacetSql {
  database.prepare("INSERT OR IGNORE INTO facets (name) VALUES (?)").run(name);
  const prefix = `facet${database.prepare("SELECT id FROM facets WHERE name = ?").get(name)?.id}_`;
  const changes = database.prepare("SELECT total_changes() AS total");
  const totalChanges = (): number => Number(changes.get()?.total);
  return {
    exec(sql, ...bindings) {
      const own = sql.replaceAll(LITERAL_OR_NAME, (literal) => literal || prefix);
      const before = totalChanges();
      // Only the schema comes as several statements, and it has neither bindings nor rows.
      const isScript = bindings.length === 0 && /;\s*\S/.test(own);
      if (isScript) database.exec(own);
      const rows = isScript ? [] : database.prepare(own).all(...bindings.map(asStored));
      return { rowsWritten: totalChanges() - before, toArray: () => rows };
    },
  };
}

/** A table without a facet's number would be shared by every runtime in the file. */
export function requireSeparateTables(database: DatabaseSync): void {
  const shared = database
    .prepare(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'facet*' AND name NOT GLOB 'sqlite_*'",
    )
    .get();
  if (shared) {
    throw new Error(
      `This release of @cloudflare/codemode keeps a table, "${shared.name}", that durable runs cannot hold. Upgrade @isomode/executor.`,
    );
  }
}
