// `node:fs`, which workerd lacks at the reference's date, and only a program that runs as a Node script has.
import { Buffer } from "../node-buffer/buffer.ts";
import { type Callback, type Options, validateFunction } from "../node-errors/validate.ts";
import { nextTick, process } from "../node-process/process.ts";
import defer * as streams from "../node-stream/stream.ts";
import { constants } from "./constants.ts";
import { dataBytes, optionsOf } from "./contents.ts";
import * as directories from "./directories.ts";
import { type FileHandle, handleOf, syncAccess } from "./file-handle.ts";
import * as files from "./files.ts";
import { Dir, Dirent, Stats } from "./metadata.ts";
import promises from "./promises.ts";

type Operation = (...args: never[]) => unknown;
type Position = number | bigint | null | undefined;

function exists(path: unknown): boolean {
  try {
    files.access(path);
    return true;
  } catch {
    return false;
  }
}

/** Standard output and standard error, by their descriptors. */
function outputOf(descriptor: unknown): { write(chunk: unknown): void } | undefined {
  return descriptor === 1 || descriptor === 2
    ? Reflect.get(process, descriptor === 1 ? "stdout" : "stderr")
    : undefined;
}

const positionOf = (position: Position): Position => (position === -1 ? null : position);

function span(bytes: Uint8Array, offset: unknown, length: unknown, position: Position): [Uint8Array, Position] {
  const given = (typeof offset === "object" && offset ? offset : { offset, length, position }) as Options;
  const start = Number(given.offset ?? 0);
  return [bytes.subarray(start, start + Number(given.length ?? bytes.length)), positionOf(given.position as Position)];
}

function write(descriptor: number, data: unknown, offset?: unknown, length?: unknown, position?: Position): number {
  // After a string come the position and the encoding.
  const [bytes, at] =
    typeof data === "string"
      ? [Buffer.from(data, length), offset as Position]
      : span(dataBytes(data, null), offset, length, position);
  outputOf(descriptor)?.write(bytes);
  return outputOf(descriptor) ? bytes.length : syncAccess(handleOf(descriptor)).write(bytes, at);
}

/** A file that cannot be opened is the stream's error, as in Node. */
function streamOf(create: "createReadStream" | "createWriteStream", path: unknown, given: unknown): object {
  const isRead = create === "createReadStream";
  const { flags = isRead ? "r" : "w", encoding, ...options } = optionsOf(given);
  let handle: FileHandle;
  try {
    handle = files.open(path, flags);
  } catch (error) {
    return new (isRead ? streams.Readable : streams.Writable)({}).destroy(error as Error);
  }
  const stream = handle[create]({ ...options, [isRead ? "encoding" : "defaultEncoding"]: encoding ?? undefined });
  const close = (callback?: Callback): void =>
    void Reflect.get(stream, isRead ? "destroy" : "end").call(stream, isRead ? undefined : callback);
  return Object.assign(stream, { path, close });
}

const { watch: _watch, ...onFiles } = files;

const operations: Record<string, Operation> = {
  ...onFiles,
  ...directories,
  open: (path: unknown, flags: unknown) => files.open(path, flags).fd,
  close: (descriptor: number) => void handleOf(descriptor).close(),
  read: (descriptor: number, target: unknown, offset?: unknown, length?: unknown, position?: Position) =>
    syncAccess(handleOf(descriptor)).read(...span(dataBytes(target, null, "buffer"), offset, length, position)),
  write,
  fstat: (descriptor: number, options?: Options) => new Stats(syncAccess(handleOf(descriptor)).entry(), options),
  fsync: (descriptor: number) => void syncAccess(handleOf(descriptor)).entry(),
  glob: (pattern: string, options?: Options) => [...directories.glob(pattern, options)],
  writeFile: (path: unknown, data: unknown, options?: unknown) =>
    outputOf(path) ? outputOf(path)?.write(data) : files.writeFile(path, data, options),
};

function withCallback(operation: Operation): Operation {
  return (...args: unknown[]) => {
    const callback = args.pop();
    validateFunction(callback, "cb");
    try {
      nextTick(callback as Callback, null, operation(...(args as never[])));
    } catch (error) {
      nextTick(callback as Callback, error);
    }
  };
}

export const fs = {
  ...Object.fromEntries(
    Object.entries(operations).flatMap(([name, operation]) => [
      [name, withCallback(operation)],
      [`${name}Sync`, operation],
    ]),
  ),
  existsSync: exists,
  exists: (path: unknown, callback: (found: boolean) => void): void => nextTick(callback, exists(path)),
  createReadStream: (path: unknown, options?: unknown): object => streamOf("createReadStream", path, options),
  createWriteStream: (path: unknown, options?: unknown): object => streamOf("createWriteStream", path, options),
  promises,
  constants,
  Dir,
  Dirent,
  Stats,
};
