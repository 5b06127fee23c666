import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** No holder of a lock works for this long, so an older lock was left by a process that died. */
const staleLockAge = 30_000;
const lockRetryDelay = 50;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
const makeFolderOf = (path: string): Promise<unknown> => mkdir(dirname(path), { recursive: true, mode: 0o700 });

/** Under the home folder and not `XDG_CONFIG_HOME`, which a terminal has and an MCP client does not pass on. */
export const privatePath = (name: string): string => join(homedir(), ".isomode", "gateway", name);

export async function readPrivate(path: string): Promise<string | undefined> {
  try {
    return await readFile(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Only the user can read the file, and no reader sees half of it. */
export async function writePrivate(path: string, text: string): Promise<void> {
  await makeFolderOf(path);
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, text, { mode: 0o600, flush: true });
  await rename(draft, path);
}

/** Gives whether this call made it. */
async function claim(folder: string): Promise<boolean> {
  try {
    await mkdir(folder);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** Of those who find a lock stale, one can make the folder that is named for its age. That also makes it fresh. */
async function takeOver(lock: string): Promise<boolean> {
  try {
    const { mtimeMs } = await stat(lock);
    return Date.now() - mtimeMs > staleLockAge && (await claim(join(lock, String(mtimeMs))));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

/** Keeps out the user's other gateways: each of their MCP clients starts its own. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const lock = `${path}.lock`;
  await makeFolderOf(path);
  while (!(await claim(lock)) && !(await takeOver(lock))) await setTimeout(lockRetryDelay);
  return work().finally(() => rm(lock, { recursive: true, force: true }));
}
