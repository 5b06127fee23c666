import { posix } from "node:path";
import { FileCount } from "../../protocol/file-limits.ts";
import { defaultLimits, type RunLimits } from "../../protocol/limits.ts";
import type { FilePiece } from "../../protocol/sources.ts";
import { asRefusal } from "../../values/bounds.ts";
import { viewBytes } from "../content.ts";
import { isRecord } from "../options.ts";
import type { Scope, Service } from "./service.ts";

/** By path, relative to `/tmp`. Text is written as UTF-8. */
export type Files = Readonly<Record<string, string | ArrayBuffer | ArrayBufferView>>;

/** One run's `/tmp`, as the host knows it. */
export interface RunFiles {
  readonly given: ReadonlyMap<string, Uint8Array>;
  /** What the program left, once all of it has come. */
  left?: ReadonlyMap<string, Uint8Array>;
}

/** Checks paths one by one, so that together they make a tree under `/tmp`. */
class Tree {
  readonly #root = new Map<string, unknown>();
  readonly #count: FileCount;
  readonly #mostFolders: number;
  #folders = 0;

  constructor(limits: RunLimits) {
    this.#count = new FileCount(limits);
    this.#mostFolders = Math.max(limits.files, defaultLimits.files);
  }

  /** Gives the path in its plain spelling. */
  add(given: string, size: number): string {
    this.#count.add(given, size);
    const path = posix.normalize(given);
    const names = path.split("/");
    if (path.includes("\0") || names.some((name) => name === "" || name === "." || name === "..")) {
      throw new TypeError(`The path ${JSON.stringify(given)} must name a file inside /tmp, relative to it.`);
    }
    let folder = this.#root;
    for (const [index, name] of names.entries()) {
      const isLast = index === names.length - 1;
      const there = folder.get(name);
      if (there && (isLast || !(there instanceof Map))) {
        throw new TypeError(`The path ${JSON.stringify(given)} clashes with that of another file.`);
      }
      if (!there && !isLast && ++this.#folders > this.#mostFolders) {
        throw asRefusal(new RangeError(`The files in /tmp may be in ${this.#mostFolders} folders (limits.files).`));
      }
      if (!there) folder.set(name, isLast || new Map());
      folder = folder.get(name) as typeof folder;
    }
    return path;
  }
}

/** Copies them, so that what the caller does to them from now on changes nothing. */
export function readFiles(files: Files, limits: RunLimits): RunFiles {
  if (!isRecord(files) || Symbol.iterator in files) {
    throw new TypeError('The option "files" must be a record of text or bytes, by path.');
  }
  const tree = new Tree(limits);
  const checked = Object.entries(files).map(([path, content]) => {
    const source = typeof content === "string" ? content : viewBytes(content);
    if (source === undefined) throw new TypeError(`The file ${JSON.stringify(path)} must be text or bytes.`);
    return [tree.add(path, Buffer.byteLength(source)), source] as const;
  });
  const copy = (source: string | Uint8Array): Uint8Array =>
    typeof source === "string" ? new TextEncoder().encode(source) : source.slice();
  return { given: new Map(checked.map(([path, source]) => [path, copy(source)])) };
}

function isPiece(piece: unknown): piece is FilePiece {
  const [path, size, content] = Array.isArray(piece) ? (piece as unknown[]) : [];
  const isSize = Number.isSafeInteger(size) && (size as number) >= 0;
  return typeof path === "string" && isSize && (typeof content === "string" || content instanceof Uint8Array);
}

/** Takes the files that a run leaves. */
export function outputsService({ spec: { files, plan } }: Scope): Service {
  const malformed = (): Error => new TypeError("A malformed call to save files.");
  const tree = new Tree(plan.guest.limits);
  const saved = new Map<string, Uint8Array>();
  const reused = new Set<Uint8Array>();
  /** The part of the latest file that is still to come. */
  let rest: Uint8Array = new Uint8Array(0);

  function take([path, size, content]: FilePiece): void {
    if (typeof content === "string") {
      const bytes = files?.given.get(content);
      if (!bytes || rest.length > 0) throw malformed();
      saved.set(tree.add(path, bytes.length), reused.has(bytes) ? bytes.slice() : bytes);
      reused.add(bytes);
      return;
    }
    if (rest.length === 0) saved.set(tree.add(path, size), (rest = new Uint8Array(size)));
    if (content.length > rest.length) throw malformed();
    rest.set(content);
    rest = rest.subarray(content.length);
  }

  return {
    perform(operation, [pieces, isLast]) {
      if (operation !== "save" || !files || files.left || !Array.isArray(pieces) || !pieces.every(isPiece))
        throw malformed();
      pieces.forEach(take);
      if (isLast && rest.length > 0) throw malformed();
      if (isLast) files.left = saved;
    },
  };
}
