// A frame is a header of little-endian fields (size, kind, flag, run, id, size of detail, size of text), then the
// detail and the text in UTF-8, then the bytes. `wire.ts` says what each field holds for each message.
const headerSize = 24;

/** A detail is parsed at once, so it is kept small. */
export const largestDetail: number = 512 * 1024;

export interface Frame {
  readonly kind: number;
  readonly flag: number;
  readonly run: number;
  readonly id: number;
  readonly detail: string;
  readonly text: string;
  readonly bytes: Uint8Array | undefined;
}

/** Bytes longer than this are not copied into their frame. */
const longBytes = 32 * 1024;

/** Gives the frame in one part or in two. The second is `bytes` itself, which must not change afterwards. */
export function encodeFrame({ kind, flag, run, id, detail, text, bytes }: Frame): Uint8Array[] {
  const detailSize = Buffer.byteLength(detail);
  const textSize = Buffer.byteLength(text);
  const bytesStart = headerSize + detailSize + textSize;
  const size = bytesStart + (bytes?.length ?? 0);
  const apart = bytes && bytes.length > longBytes ? bytes : undefined;
  const frame = Buffer.allocUnsafe(apart ? bytesStart : size);
  frame.writeUInt32LE(size, 0);
  frame.writeUInt16LE(kind, 4);
  frame.writeUInt16LE(flag, 6);
  frame.writeUInt32LE(run, 8);
  frame.writeUInt32LE(id, 12);
  frame.writeUInt32LE(detailSize, 16);
  frame.writeUInt32LE(textSize, 20);
  if (detailSize > 0) frame.write(detail, headerSize);
  if (textSize > 0) frame.write(text, headerSize + detailSize);
  if (apart) return [frame, apart];
  if (bytes) frame.set(bytes, bytesStart);
  return [frame];
}

/** The peer broke the protocol, so nothing more that it says can be trusted. */
export class ProtocolError extends Error {
  override readonly name = "ProtocolError";
}

/** Where the text and the bytes of the frame at `start` begin, and where it ends. */
function layoutAt(buffer: Buffer, start: number, maxSize: number): [text: number, bytes: number, end: number] {
  const size = buffer.readUInt32LE(start);
  if (size < headerSize || size > maxSize) throw new ProtocolError(`a message of ${size} bytes`);
  const textStart = start + headerSize + buffer.readUInt32LE(start + 16);
  const bytesStart = textStart + buffer.readUInt32LE(start + 20);
  if (bytesStart > start + size) throw new ProtocolError("a message whose parts overrun it");
  return [textStart, bytesStart, start + size];
}

function decodeFrame(buffer: Buffer, start: number, textStart: number, textEnd: number, bytes?: Uint8Array): Frame {
  return {
    kind: buffer.readUInt16LE(start + 4),
    flag: buffer.readUInt16LE(start + 6),
    run: buffer.readUInt32LE(start + 8),
    id: buffer.readUInt32LE(start + 12),
    detail: buffer.toString("utf8", start + headerSize, textStart),
    text: buffer.toString("utf8", textStart, textEnd),
    bytes,
  };
}

/** A frame that is still arriving. Its bytes get memory of their own, which is handed on as it is. */
interface Arriving {
  readonly front: Buffer;
  readonly textStart: number;
  readonly bytes: Uint8Array | undefined;
}

/** Turns a stream of chunks, cut anywhere, back into frames. It keeps no reference to a chunk. */
export class FrameDecoder {
  /** The largest frame that is accepted. */
  maxSize: number;
  readonly #deliver: (frame: Frame) => void;
  readonly #header = Buffer.allocUnsafeSlow(headerSize);
  #partial: Arriving | undefined;
  /** How much of the frame has been gathered. */
  #filled = 0;

  constructor(maxSize: number, deliver: (frame: Frame) => void) {
    this.maxSize = maxSize;
    this.#deliver = deliver;
  }

  /**
   * Takes the first `length` bytes of `chunk`.
   * @throws {ProtocolError}
   */
  push(chunk: Buffer, length: number = chunk.length): void {
    let offset = 0;
    while (offset < length) {
      if (this.#filled === 0 && length - offset >= headerSize) {
        const [textStart, bytesStart, end] = layoutAt(chunk, offset, this.maxSize);
        if (end <= length) {
          // A copy, because a view would show the receiver the rest of the chunk.
          const bytes = bytesStart < end ? new Uint8Array(chunk.subarray(bytesStart, end)) : undefined;
          this.#deliver(decodeFrame(chunk, offset, textStart, bytesStart, bytes));
          offset = end;
          continue;
        }
      }
      offset += this.#gather(chunk, offset, length);
    }
  }

  #gather(chunk: Buffer, offset: number, length: number): number {
    const { front = this.#header, bytes } = this.#partial ?? {};
    const taken =
      bytes && this.#filled >= front.length
        ? chunk.copy(bytes, this.#filled - front.length, offset, length)
        : chunk.copy(front, this.#filled, offset, length);
    this.#filled += taken;
    if (this.#filled === headerSize) this.#partial ??= this.#makeRoom();
    const partial = this.#partial;
    if (partial && this.#filled === partial.front.length + (partial.bytes?.length ?? 0)) {
      this.#partial = undefined;
      this.#filled = 0;
      this.#deliver(decodeFrame(partial.front, 0, partial.textStart, partial.front.length, partial.bytes));
    }
    return taken;
  }

  #makeRoom(): Arriving {
    const [textStart, bytesStart, end] = layoutAt(this.#header, 0, this.maxSize);
    const front = Buffer.allocUnsafe(bytesStart);
    this.#header.copy(front);
    const bytes = bytesStart < end ? new Uint8Array(Buffer.allocUnsafeSlow(end - bytesStart).buffer) : undefined;
    return { front, textStart, bytes };
  }
}
