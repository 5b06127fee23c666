import type { FilesBridge } from "@isomode/sandbox-surface";
import { FileCount } from "../protocol/file-limits.ts";
import type { Plan } from "../protocol/plan.ts";
import { fileKey, type FilePiece, page } from "../protocol/sources.ts";
import type { HostCalls } from "./host-calls.ts";
import type { Registry } from "./modules/registry.ts";

function* pagesOf(files: readonly FilePiece[]): Generator<FilePiece[]> {
  let pieces: FilePiece[] = [];
  let room = page.bytes;
  for (const [path, size, content] of files) {
    let offset = 0;
    do {
      if (room === 0 || pieces.length === page.items) {
        yield pieces;
        [pieces, room] = [[], page.bytes];
      }
      const length = typeof content === "string" ? 0 : Math.min(size - offset, room);
      pieces.push([path, size, typeof content === "string" ? content : content.subarray(offset, offset + length)]);
      offset += length;
      room -= length;
    } while (typeof content !== "string" && offset < size);
  }
  yield pieces;
}

/** What a run's file system starts with, and what the program leaves in `/tmp`. The isolate reads a file on first use. */
export class Files {
  readonly #plan: Plan;
  readonly #host: HostCalls;
  readonly #registry: Registry;
  #given = new Map<string, Uint8Array>();
  /** Absent until the program has ended, and for good if it never opened the file system. */
  #left: { readonly files: FilePiece[]; readonly count: FileCount; fault?: unknown } | undefined;

  constructor(plan: Plan, host: HostCalls, registry: Registry) {
    this.#plan = plan;
    this.#host = host;
    this.#registry = registry;
  }

  async load(): Promise<void> {
    const files = this.#plan.files ?? [];
    const contents = await this.#host.read(files.map(([path, size]) => [fileKey(path), size]));
    this.#given = new Map(files.map(([path], index) => [path, contents[index]!]));
  }

  bridge(): FilesBridge {
    const left = () => (this.#left ??= { files: [], count: new FileCount(this.#plan.guest.limits) });
    return {
      list: () => ({ bundle: this.#registry.listBundle(), tmp: this.#plan.files }),
      read: (root, path) => (root === "tmp" ? this.#given.get(path) : this.#registry.readBundle(path)),
      leave: (files) => {
        const state = left();
        try {
          for (const [path, content] of files) {
            const size = (typeof content === "string" ? this.#given.get(content)! : content).length;
            state.count.add(path, size);
            state.files.push([path, size, content]);
          }
        } catch (error) {
          state.fault ??= error;
          throw error;
        }
      },
      lose: (reason) => void (left().fault ??= new Error(`The files in /tmp cannot be read: ${reason}`)),
      close() {},
    };
  }

  /** Hands the host what the program left; `undefined` when the host already has it. */
  save(): Promise<void> | undefined {
    return this.#left && this.#send(this.#left.files, this.#left.fault);
  }

  async #send(files: readonly FilePiece[], fault: unknown): Promise<void> {
    if (fault) throw fault;
    const pages = [...pagesOf(files)];
    for (const pieces of pages) await this.#host.call("outputs", "save", pieces, pieces === pages.at(-1));
  }
}
