import type { Options } from "../node-errors/validate.ts";
import * as directories from "./directories.ts";
import * as files from "./files.ts";

export { constants } from "./constants.ts";
export { FileHandle } from "./file-handle.ts";
export { watch } from "./files.ts";

type Operations = Record<string, (...args: never[]) => unknown>;

/** The file system is in memory, so an operation is done at once, and only its outcome is a promise. */
function promised<Group extends Operations>(group: Group): Record<keyof Group, Operations[string]> {
  const entries = Object.entries(group).map(([name, operation]) => {
    const traits = { name: { value: operation.name }, length: { value: operation.length } };
    return [name, Object.defineProperties(async (...args: never[]) => operation(...args), traits)];
  });
  return Object.fromEntries(entries);
}

export const {
  copyFile,
  cp,
  link,
  mkdir,
  mkdtemp,
  opendir,
  readdir,
  readlink,
  realpath,
  rename,
  rm,
  rmdir,
  symlink,
  unlink,
} = promised(directories);
export const {
  access,
  appendFile,
  chmod,
  chown,
  lchmod,
  lchown,
  lstat,
  lutimes,
  open,
  readFile,
  stat,
  statfs,
  truncate,
  utimes,
  writeFile,
} = promised(files);

export async function* glob(pattern: string | string[], options: Options = {}): AsyncGenerator {
  yield* directories.glob(pattern, options);
}
