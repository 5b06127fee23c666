/** Bytes ready to cross the port. An engine copies all the memory behind a view, so a partial view is cut out first. */
export function bytesForHost(bytes: Uint8Array): Uint8Array {
  return bytes.byteLength === bytes.buffer.byteLength && bytes.buffer instanceof ArrayBuffer
    ? bytes
    : new Uint8Array(bytes);
}

/** The host's bytes, in memory of this realm that holds nothing else. */
export function bytesFromHost(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const isOwn = bytes instanceof Uint8Array && bytes.byteLength === bytes.buffer.byteLength;
  return isOwn ? (bytes as Uint8Array<ArrayBuffer>) : new Uint8Array(bytes);
}
