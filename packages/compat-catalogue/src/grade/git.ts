import { execFile } from "node:child_process";
import { promisify } from "node:util";

export async function git(checkout: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)("git", ["-C", checkout, ...args]);
  return stdout.trim();
}
