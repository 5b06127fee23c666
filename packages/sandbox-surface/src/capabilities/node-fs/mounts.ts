// Fills /bundle and /tmp from the embedder, and hands /tmp back when the program ends.
import { bridge, defineValue, observers } from "../../kernel/kernel.ts";
import type { FileList, FilesBridge } from "../../port/files.ts";
import type { Directory, Entry, File } from "./tree.ts";

type Root = "bundle" | "tmp";
/** What a link leads to, given its own path. */
type Follow = (path: string) => Entry | undefined;

const files = bridge<FilesBridge>("files");

/** Its bytes come when they are first wanted. */
function givenFile(root: Root, path: string, size: number): File {
  return {
    kind: "file",
    writable: root === "tmp",
    size,
    origin: root === "tmp" ? path : undefined,
    get memory(): Uint8Array {
      return (this.memory = files.call("read", root, path)!);
    },
    set memory(memory) {
      defineValue(this, "memory", memory);
    },
  };
}

function fill(top: Directory, root: Root, list: FileList): void {
  for (const [path, size] of list) {
    const names = path.split("/");
    const last = names.pop()!;
    let folder: Entry = top;
    for (const name of names) {
      if (folder.kind !== "directory") break;
      if (!folder.entries.has(name)) folder.entries.set(name, { ...top, entries: new Map() });
      folder = folder.entries.get(name)!;
    }
    // One module may be named as another's folder.
    if (folder.kind === "directory" && !folder.entries.has(last)) folder.entries.set(last, givenFile(root, path, size));
  }
}

/** A link to a file is left as a copy of it. */
function leave(folder: Directory, prefix: string, follow: Follow): void {
  for (const [name, entry] of folder.entries) {
    const path = prefix + name;
    const file = entry.kind === "link" ? follow(`/tmp/${path}`) : entry;
    if (entry.kind === "directory") leave(entry, `${path}/`, follow);
    else if (file?.kind === "file" && !file.device) {
      files.call("leave", path, file.origin ?? file.memory.subarray(0, file.size));
    }
  }
}

export function mount(bundle: Directory, tmp: Directory, follow: Follow): void {
  let given;
  try {
    given = files.call("list");
  } catch (error) {
    // A full stack is no sign that the embedder lacks the bridge.
    if (error instanceof RangeError) throw error;
    return;
  }
  fill(bundle, "bundle", given.bundle);
  if (!given.tmp) return;
  fill(tmp, "tmp", given.tmp);
  observers.end = () => {
    observers.end = undefined;
    try {
      leave(tmp, "", follow);
      files.call("finish", undefined);
    } catch (error) {
      files.call("finish", `${(error as Error).message}`);
    }
  };
}
