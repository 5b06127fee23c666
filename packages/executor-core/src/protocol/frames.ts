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

export function encodeFrame({ kind, flag, run, id, detail, text, bytes }: Frame): Buffer {
  const detailSize = Buffer.byteLength(detail);
  const textSize = Buffer.byteLength(text);
  const bytesStart = headerSize + detailSize + textSize;
  const frame = Buffer.allocUnsafe(bytesStart + (bytes?.length ?? 0));
  frame.writeUInt32LE(frame.length, 0);
  frame.writeUInt16LE(kind, 4);
  frame.writeUInt16LE(flag, 6);
  frame.writeUInt32LE(run, 8);
  frame.writeUInt32LE(id, 12);
  frame.writeUInt32LE(detailSize, 16);
  frame.writeUInt32LE(textSize, 20);
  if (detailSize > 0) frame.write(detail, headerSize);
  if (textSize > 0) frame.write(text, headerSize + detailSize);
  if (bytes) frame.set(bytes, bytesStart);
  return frame;
}

/** The peer broke the protocol, so nothing more that it says can be trusted. */
export class ProtocolError extends Error {
  override readonly name = "ProtocolError";
}

function decodeFrame(buffer: Buffer, start: number, end: number): Frame {
  const detailStart = start + headerSize;
  const textStart = detailStart + buffer.readUInt32LE(start + 16);
  const bytesStart = textStart + buffer.readUInt32LE(start + 20);
  if (bytesStart > end) throw new ProtocolError("a message whose parts overrun it");
  return {
    kind: buffer.readUInt16LE(start + 4),
    flag: buffer.readUInt16LE(start + 6),
    run: buffer.readUInt32LE(start + 8),
    id: buffer.readUInt32LE(start + 12),
    detail: buffer.toString("utf8", detailStart, textStart),
    text: buffer.toString("utf8", textStart, bytesStart),
    // A copy, because a view would show the receiver the rest of Node's shared buffer pool.
    bytes: bytesStart < end ? new Uint8Array(buffer.subarray(bytesStart, end)) : undefined,
  };
}

/** Turns a stream of chunks, cut anywhere, back into frames. It keeps no reference to a chunk. */
export class FrameDecoder {
  /** The largest frame that is accepted. */
  maxSize: number;
  readonly #deliver: (frame: Frame) => void;
  /** The frame that is still arriving; just its size field until that is whole. */
  #partial: Buffer | undefined;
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
      if (!this.#partial && length - offset >= headerSize) {
        const end = offset + this.#sizeAt(chunk, offset);
        if (end <= length) {
          this.#deliver(decodeFrame(chunk, offset, end));
          offset = end;
          continue;
        }
      }
      offset += this.#gather(chunk, offset, length);
    }
  }

  #gather(chunk: Buffer, offset: number, length: number): number {
    const partial = (this.#partial ??= Buffer.allocUnsafe(4));
    const taken = chunk.copy(partial, this.#filled, offset, length);
    this.#filled += taken;
    if (this.#filled < partial.length) return taken;
    if (partial.length === 4) {
      this.#partial = Buffer.allocUnsafe(this.#sizeAt(partial, 0));
      partial.copy(this.#partial);
    } else {
      this.#partial = undefined;
      this.#filled = 0;
      this.#deliver(decodeFrame(partial, 0, partial.length));
    }
    return taken;
  }

  #sizeAt(buffer: Buffer, offset: number): number {
    const size = buffer.readUInt32LE(offset);
    if (size < headerSize || size > this.maxSize) throw new ProtocolError(`a message of ${size} bytes`);
    return size;
  }
}
