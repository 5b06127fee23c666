import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { explain, isBusy, stateError } from "./sqlite-errors.ts";

/** "ISOM", which tells our files from other SQLite databases. */
const APPLICATION_ID = 0x49_53_4f_4d;
const FORMAT_VERSION = 1;

/** How long to wait for another process to finish one call. */
export const LOCK_PATIENCE = 30_000;

function connect(location: string): DatabaseSync {
  const sqlite = process.getBuiltinModule?.("node:sqlite");
  if (!sqlite)
    throw new Error(`Durable runs need node:sqlite, which Node ${process.version} lacks. Use Node 22.13 or later.`);
  return new sqlite.DatabaseSync(location);
}

/** Reads only, so that a file that we refuse is left as it was. Says whether the file is already laid out. */
function inspect(database: DatabaseSync, path: string): boolean {
  const header = database
    .prepare(
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get();
  const { application, version, objects } = header ?? {};
  if (application === 0 && version === 0 && objects === 0) return false;
  if (application !== APPLICATION_ID) throw stateError(path, "is another program's database. Choose another path.");
  if (version !== FORMAT_VERSION) {
    throw stateError(
      path,
      `has format ${version}, and this release reads format ${FORMAT_VERSION}. Upgrade @isomode/executor.`,
    );
  }
  const finding = database.prepare("PRAGMA quick_check(1)").get()?.quick_check;
  if (finding !== "ok")
    throw stateError(path, "is corrupt. Restore it from a backup, or move it away to start afresh.", finding);
  return true;
}

function prepare(database: DatabaseSync, path: string): void {
  const isLaidOut = inspect(database, path);
  // With FULL, a commit is on the disk before its call returns.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (isLaidOut) return;
  database.exec(`
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS facets (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
    PRAGMA application_id = ${APPLICATION_ID};
    PRAGMA user_version = ${FORMAT_VERSION};
    COMMIT`);
}

function requireWritable(path: string): void {
  try {
    // SQLite would quietly open it read-only, and it keeps its log beside the file.
    accessSync(dirname(path), constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  } catch (cause) {
    throw stateError(path, "cannot be written. Check that its folder exists, and the permissions of both.", cause);
  }
}

/** Opens or creates the file at an absolute path, or a database in memory. */
export function openStateFile(path: string | undefined): DatabaseSync {
  if (path) requireWritable(path);
  const label = path ?? ":memory:";
  const deadline = Date.now() + LOCK_PATIENCE;
  for (;;) {
    let database: DatabaseSync | undefined;
    try {
      database = connect(label);
      prepare(database, label);
      return database;
    } catch (error) {
      database?.close();
      // Another process is creating the file, or recovering it after a crash.
      if (!isBusy(error) || Date.now() > deadline) throw explain(error, label);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 10);
    }
  }
}
