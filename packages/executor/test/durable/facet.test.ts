import { openRuntimeState } from "@isomode/executor/durable";
import * as fc from "fast-check";
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { scratchPath } from "./scratch.ts";

class Notes {
  constructor(ctx) {
    this.sql = ctx.storage.sql;
    this.sql.exec(
      "CREATE TABLE IF NOT EXISTS cm_notes (text TEXT); CREATE INDEX IF NOT EXISTS cm_by_text ON cm_notes (text);",
    );
  }
  async add(text, { thenFail } = {}) {
    this.sql.exec("INSERT INTO cm_notes VALUES ('cm_' || ?)", text);
    await Promise.resolve();
    if (thenFail) throw new RangeError("after a write");
  }
  list() {
    return this.sql
      .exec("SELECT text FROM cm_notes")
      .toArray()
      .map(({ text }) => text);
  }
  keep(value) {
    return (this.kept = value ?? this.kept);
  }
}

const notesOf = (state, name = "notes") => state.facets.get(name, () => ({ class: Notes }));

test("a call that throws is undone whole, and the calls beside it are kept", async () => {
  await using state = openRuntimeState();
  const notes = notesOf(state);
  const settled = await Promise.allSettled([notes.add("a", { thenFail: true }), notes.add("b"), notes.add("c")]);
  expect(settled[0].reason).toBeInstanceOf(RangeError);
  expect(await notes.list()).toEqual(["cm_b", "cm_c"]);
});

test("arguments and results are copies, taken when the call is made", async () => {
  await using state = openRuntimeState();
  const sent = { list: [1], at: new Date(0) };
  const call = notesOf(state).keep(sent);
  sent.list.push(2);
  (await call).list.push(3);
  expect(await notesOf(state).keep()).toEqual({ list: [1], at: new Date(0) });
});

test("any cloneable value passes unchanged", async () => {
  await using state = openRuntimeState();
  const value = fc.anything({
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withSparseArray: true,
  });
  await fc.assert(
    fc.asyncProperty(value, async (item) => {
      expect(await notesOf(state).keep([item])).toEqual(structuredClone([item]));
    }),
    { seed: 1 },
  );
});

test("a facet's name is data: any name has its own tables and makes no file", async () => {
  const path = scratchPath();
  const names = ["a", "A", "../escape", "/", "x'; DROP TABLE facets; --", "", "1_cm_notes"];
  {
    await using state = openRuntimeState({ path });
    for (const name of names) await notesOf(state, name).add(name);
  }
  expect(readdirSync(dirname(path))).toEqual(["runs.db"]);
  await using state = openRuntimeState({ path });
  for (const name of names.toReversed()) expect(await notesOf(state, name).list()).toEqual([`cm_${name}`]);
});

test("states in memory share nothing", async () => {
  await using first = openRuntimeState();
  await using second = openRuntimeState();
  await notesOf(first).add("a");
  expect(await notesOf(second).list()).toEqual([]);
});

test("closing finishes the calls under way and refuses later ones", async () => {
  const state = openRuntimeState();
  const early = notesOf(state).list();
  await Promise.all([state.close(), state.close()]);
  expect(await early).toEqual([]);
  await expect(notesOf(state).list()).rejects.toThrow("is closed");
});

test("a table that runtimes would share is refused", async () => {
  await using state = openRuntimeState();
  class Careless extends Notes {
    constructor(ctx) {
      super(ctx);
      this.sql.exec("CREATE TABLE everyones (a)");
    }
    list() {}
  }
  await expect(state.facets.get("a", () => ({ class: Careless })).list()).rejects.toThrow('"everyones"');
});
