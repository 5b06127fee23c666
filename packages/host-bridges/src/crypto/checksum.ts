/** The reflected polynomials of the checksums that `DigestStream` takes. */
const polynomials = new Map([
  ["crc32", 0xedb88320n],
  ["crc32c", 0x82f63b78n],
  ["crc64nvme", 0x9a6c9329ac4bc9b5n],
]);

/** A CRC of up to 64 bits, kept as two halves because BigInt arithmetic is too slow per byte. */
export class Checksum {
  readonly #highs = new Int32Array(256);
  readonly #lows = new Int32Array(256);
  readonly #wide: boolean;
  #high: number;
  #low = -1;

  static named(name: string): Checksum | undefined {
    const polynomial = polynomials.get(name);
    return polynomial === undefined ? undefined : new Checksum(polynomial);
  }

  private constructor(polynomial: bigint) {
    this.#wide = polynomial >> 32n > 0n;
    this.#high = this.#wide ? -1 : 0;
    for (let byte = 0; byte < 256; byte++) {
      let entry = BigInt(byte);
      for (let bit = 0; bit < 8; bit++) entry = entry & 1n ? (entry >> 1n) ^ polynomial : entry >> 1n;
      this.#highs[byte] = Number(entry >> 32n);
      this.#lows[byte] = Number(entry & 0xffffffffn);
    }
  }

  update(data: Uint8Array): void {
    for (const byte of data) {
      const index = (this.#low ^ byte) & 0xff;
      this.#low = ((this.#low >>> 8) | (this.#high << 24)) ^ this.#lows[index]!;
      this.#high = (this.#high >>> 8) ^ this.#highs[index]!;
    }
  }

  digest(): Buffer {
    const digest = Buffer.alloc(8);
    digest.writeInt32BE(~this.#high, 0);
    digest.writeInt32BE(~this.#low, 4);
    return this.#wide ? digest : digest.subarray(4);
  }
}
