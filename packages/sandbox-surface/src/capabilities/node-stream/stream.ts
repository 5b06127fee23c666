import type * as Types from "readable-stream";
import { nextTick } from "../node-process/process.ts";
import { Stream } from "./library.ts";
import { addNewerMembers } from "./newer-members.ts";
import * as adapters from "./web-adapters.ts";

export { Stream };
export const { Readable, Writable, Duplex, Transform, PassThrough, promises } = Stream;
export const {
  addAbortSignal,
  compose,
  destroy,
  finished,
  pipeline,
  getDefaultHighWaterMark,
  setDefaultHighWaterMark,
} = Stream;
export const { isDestroyed, isDisturbed, isErrored, isReadable, isWritable, _isUint8Array, _uint8ArrayToBuffer } =
  Stream;
export const _isArrayBufferView = (value: unknown): boolean => ArrayBuffer.isView(value);

/** Two streams, each of which reads what is written to the other. */
export function duplexPair(options?: object): Types.Duplex[] {
  const awaitingRead: ((() => void) | undefined)[] = [];
  const sides: Types.Duplex[] = [0, 1].map(
    (own) =>
      new Duplex({
        ...options,
        read() {
          const done = awaitingRead[own];
          awaitingRead[own] = undefined;
          done?.();
        },
        write(chunk: { length?: number }, _encoding, done) {
          if (chunk.length === 0) return nextTick(done);
          awaitingRead[1 - own] = done;
          sides[1 - own]!.push(chunk);
        },
        final(done) {
          sides[1 - own]!.on("end", done).push(null);
        },
      }),
  );
  return sides;
}

addNewerMembers();
Object.assign(Readable, { toWeb: adapters.readableToWeb, fromWeb: adapters.readableFromWeb });
Object.assign(Writable, { toWeb: adapters.writableToWeb, fromWeb: adapters.writableFromWeb });
Object.assign(Duplex, { toWeb: adapters.duplexToWeb, fromWeb: adapters.duplexFromWeb });
Object.assign(Stream, { duplexPair, _isArrayBufferView });

export default Stream;
