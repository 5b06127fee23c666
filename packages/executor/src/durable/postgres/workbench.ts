import type { SQLInputValue, StatementSync } from "node:sqlite";
import { connect, createFacetSql, type FacetSql, type Row, unsupportedTable } from "../facet-sql.ts";
import { Queue } from "../queue.ts";
import { describeTable, listTables } from "../sqlite/tables.ts";
import type { Changes, Rows } from "./rows.ts";
import { keyed, type Table, TABLES } from "./schema.ts";

const identityOf = (table: Table, row: Row): string => JSON.stringify(table.key.map((column) => row[column]));

/**
 * Upstream's SQL is SQLite's, and synchronous. So it runs here, in memory, on the rows that were fetched for one call,
 * and what it changed is read off afterwards.
 */
export class Workbench {
  readonly #database = connect(":memory:");
  readonly #sql = createFacetSql(this.#database, (script) => this.#declare(script));
  readonly #statements = new Map<Table, { insert: StatementSync; select: StatementSync }>();
  readonly #queue = new Queue();

  construct<Instance>(create: (sql: FacetSql) => Instance): Promise<Instance> {
    return this.#queue.run(() => create(this.#sql));
  }

  /** Runs `work` on these rows, and says what it changed. */
  run<Result>(
    runtime: string,
    rows: Rows,
    work: () => Result | Promise<Result>,
  ): Promise<Changes & { result: Result }> {
    return this.#queue.run(async () => {
      this.#database.exec("BEGIN");
      try {
        for (const [table, { insert }] of this.#statements) {
          const columns = Object.keys(table.columns);
          for (const row of rows.get(table) ?? [])
            insert.run(...columns.map((column) => (row[column] ?? null) as SQLInputValue));
        }
        const before = this.#totalChanges();
        const result = await work();
        const isChanged = this.#totalChanges() !== before;
        return {
          result,
          ...(isChanged ? this.#changesSince(runtime, rows) : { written: new Map(), deleted: new Map() }),
        };
      } finally {
        this.#database.exec("ROLLBACK");
      }
    });
  }

  close(): void {
    this.#database.close();
  }

  #totalChanges(): unknown {
    return this.#sql.exec("SELECT total_changes() AS total").toArray()[0]?.total;
  }

  #changesSince(runtime: string, fetched: Rows): Changes {
    const written = new Map<Table, Row[]>();
    const deleted = new Map<Table, Row[]>();
    for (const [table, { select }] of this.#statements) {
      const columns = Object.keys(table.columns);
      const before = (fetched.get(table) ?? []).map((row) => keyed(table, runtime, row));
      const unseen = new Map(before.map((row) => [identityOf(table, row), row]));
      const isNews = (row: Row): boolean => {
        const identity = identityOf(table, row);
        const old = unseen.get(identity);
        unseen.delete(identity);
        return !old || columns.some((column) => row[column] !== (old[column] ?? null));
      };
      written.set(
        table,
        select
          .all()
          .map((row) => keyed(table, runtime, row))
          .filter(isNews),
      );
      deleted.set(table, [...unseen.values()]);
    }
    return { written, deleted };
  }

  #declare(script: string): void {
    this.#database.exec(script);
    for (const name of listTables(this.#database, "*")) {
      const table = TABLES.find(({ source }) => source === name);
      const columns = describeTable(this.#database, name).columns.map((column) => column.name);
      if (!table || columns.join() !== Object.keys(table.columns).join()) throw unsupportedTable(name);
      this.#statements.set(table, {
        insert: this.#database.prepare(`INSERT INTO ${name} VALUES (${columns.map(() => "?").join(", ")})`),
        select: this.#database.prepare(`SELECT * FROM ${name}`),
      });
    }
  }
}
