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
  readonly #left: FilePiece[] = [];
  /** Never, if the program did not open the file system, or was cut short. */
  #isFinished = false;
  #fault: unknown;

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
    const count = new FileCount(this.#plan.guest.limits);
    return {
      list: () => ({ bundle: this.#registry.listBundle(), tmp: this.#plan.files }),
      read: (root, path) => (root === "tmp" ? this.#given.get(path) : this.#registry.readBundle(path)),
      leave: (path, content) => {
        const { length } = typeof content === "string" ? this.#given.get(content)! : content;
        try {
          count.add(path, length);
        } catch (refusal) {
          throw (this.#fault = refusal);
        }
        this.#left.push([path, length, content]);
      },
      finish: (fault) => {
        this.#isFinished = true;
        if (fault !== undefined) this.#fault ??= new Error(`The files in /tmp cannot be read: ${fault}`);
      },
      close() {},
    };
  }

  /** Hands the host what the program left; `undefined` when the host already has it. */
  save(): Promise<void> | undefined {
    return this.#isFinished ? this.#send() : undefined;
  }

  async #send(): Promise<void> {
    if (this.#fault) throw this.#fault;
    const pages = [...pagesOf(this.#left)];
    for (const pieces of pages) await this.#host.call("outputs", "save", pieces, pieces === pages.at(-1));
  }
}
