import { type Message, type MessageType, messageTypes } from "./messages.ts";

// A frame is six little-endian 32-bit fields (size, type, run, id, size of detail, size of text),
// then the detail and the text in UTF-8, then the bytes.
const headerSize = 24;

const typeCodes = new Map<MessageType, number>(messageTypes.map((type, code) => [type, code]));

export function encodeFrame({ type, run, id, detail, text, bytes }: Message): Buffer {
  const detailSize = Buffer.byteLength(detail);
  const textSize = Buffer.byteLength(text);
  const bytesStart = headerSize + detailSize + textSize;
  const frame = Buffer.allocUnsafe(bytesStart + (bytes?.length ?? 0));
  frame.writeUInt32LE(frame.length, 0);
  frame.writeUInt32LE(typeCodes.get(type) ?? messageTypes.length, 4);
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
export class ProtocolError extends Error {}

function decodeFrame(frame: Buffer): Message {
  const type = messageTypes[frame.readUInt32LE(4)];
  const textStart = headerSize + frame.readUInt32LE(16);
  const bytesStart = textStart + frame.readUInt32LE(20);
  if (type === undefined) throw new ProtocolError("a message of an unknown type");
  if (bytesStart > frame.length) throw new ProtocolError("a message whose parts overrun it");
  return {
    type,
    run: frame.readUInt32LE(8),
    id: frame.readUInt32LE(12),
    detail: frame.toString("utf8", headerSize, textStart),
    text: frame.toString("utf8", textStart, bytesStart),
    // A copy, because a view would show the receiver the rest of Node's shared buffer pool.
    bytes: bytesStart < frame.length ? new Uint8Array(frame.subarray(bytesStart)) : undefined,
  };
}

/** Turns a stream of chunks, cut anywhere, back into messages. It keeps no reference to a chunk. */
export class FrameDecoder {
  /** The largest frame that is accepted. */
  maxSize: number;
  readonly #deliver: (message: Message) => void;
  /** The frame that is still arriving; just its size field until that is whole. */
  #partial: Buffer | undefined;
  #filled = 0;

  constructor(maxSize: number, deliver: (message: Message) => void) {
    this.maxSize = maxSize;
    this.#deliver = deliver;
  }

  /** @throws {ProtocolError} */
  push(chunk: Buffer): void {
    let offset = 0;
    while (offset < chunk.length) {
      if (!this.#partial && chunk.length - offset >= headerSize) {
        const end = offset + this.#sizeAt(chunk, offset);
        if (end <= chunk.length) {
          this.#deliver(decodeFrame(chunk.subarray(offset, end)));
          offset = end;
          continue;
        }
      }
      offset += this.#gather(chunk, offset);
    }
  }

  #gather(chunk: Buffer, offset: number): number {
    const partial = (this.#partial ??= Buffer.allocUnsafe(4));
    const taken = chunk.copy(partial, this.#filled, offset);
    this.#filled += taken;
    if (this.#filled < partial.length) return taken;
    if (partial.length === 4) {
      this.#partial = Buffer.allocUnsafe(this.#sizeAt(partial, 0));
      partial.copy(this.#partial);
    } else {
      this.#partial = undefined;
      this.#filled = 0;
      this.#deliver(decodeFrame(partial));
    }
    return taken;
  }

  #sizeAt(buffer: Buffer, offset: number): number {
    const size = buffer.readUInt32LE(offset);
    if (size < headerSize || size > this.maxSize) throw new ProtocolError(`a message of ${size} bytes`);
    return size;
  }
}
