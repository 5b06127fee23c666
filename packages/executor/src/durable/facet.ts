import type { DatabaseSync } from "node:sqlite";
import { copyAsRpc } from "./copy.ts";
import { type FacetSql, openFacetSql, requireSeparateTables } from "./facet-sql.ts";
import type { Transactions } from "./transactions.ts";

export type FacetClass = new (ctx: { storage: { sql: FacetSql } }, env: object) => object;

/** A stub for one instance of `Class`: it has the class's methods, and each call is a transaction on copies. */
export function createFacet(
  Class: FacetClass,
  name: string,
  database: DatabaseSync,
  transactions: Transactions,
): object {
  let started: Promise<object> | undefined;
  // The constructor makes the tables, in a transaction of its own so that a first call that fails cannot undo them.
  const start = (): Promise<object> =>
    (started ??= transactions
      .run(() => {
        const instance = new Class({ storage: { sql: openFacetSql(database, name) } }, {});
        requireSeparateTables(database);
        return instance;
      })
      .catch((error: unknown) => {
        started = undefined;
        throw error;
      }));

  const callTo =
    (method: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      const copies = args.map((argument) => copyAsRpc(argument));
      const instance = start();
      const call = transactions.run(async () => {
        const target = await instance;
        return copyAsRpc(await Reflect.apply(Reflect.get(target, method), target, copies));
      });
      const [, result] = await Promise.all([instance, call]);
      return result;
    };

  const methods = Object.getOwnPropertyNames(Class.prototype).filter((method) => method !== "constructor");
  return Object.fromEntries(methods.map((method) => [method, callTo(method)]));
}
