const rounds = [
  { mix: (x: number, y: number, z: number) => (x & y) | (~x & z), add: 0, shifts: [3, 7, 11, 19] },
  { mix: (x: number, y: number, z: number) => (x & y) | (x & z) | (y & z), add: 0x5a827999, shifts: [3, 5, 9, 13] },
  { mix: (x: number, y: number, z: number) => x ^ y ^ z, add: 0x6ed9eba1, shifts: [3, 9, 11, 15] },
];
const wordOrders = ["0123456789abcdef", "048c159d26ae37bf", "084c2a6e195d3b7f"];

type State = readonly [number, number, number, number];

function compress(state: State, block: Buffer): State {
  let [a, b, c, d] = state;
  for (const [round, { mix, add, shifts }] of rounds.entries()) {
    for (let step = 0; step < 16; step++) {
      const word = block.readInt32LE(4 * parseInt(wordOrders[round]![step]!, 16));
      const sum = (a + mix(b, c, d) + word + add) | 0;
      const shift = shifts[step % 4]!;
      [a, b, c, d] = [d, (sum << shift) | (sum >>> (32 - shift)), b, c];
    }
  }
  return [(state[0] + a) | 0, (state[1] + b) | 0, (state[2] + c) | 0, (state[3] + d) | 0];
}

/** MD4 (RFC 1320), which workerd offers and Node's OpenSSL leaves out. */
export class Md4 {
  #state: State = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];
  #pending: Buffer = Buffer.alloc(0);
  #length = 0;

  update(data: Uint8Array): void {
    const input = Buffer.concat([this.#pending, data]);
    let offset = 0;
    for (; offset + 64 <= input.length; offset += 64) this.#state = compress(this.#state, input.subarray(offset));
    this.#pending = Buffer.from(input.subarray(offset));
    this.#length += data.length;
  }

  copy(): Md4 {
    const twin = new Md4();
    [twin.#state, twin.#pending, twin.#length] = [this.#state, this.#pending, this.#length];
    return twin;
  }

  digest(): Buffer {
    const padding = Buffer.alloc((this.#pending.length < 56 ? 64 : 128) - this.#pending.length);
    padding[0] = 0x80;
    padding.writeBigUInt64LE(BigInt(this.#length) * 8n, padding.length - 8);
    this.update(padding);
    const digest = Buffer.alloc(16);
    this.#state.forEach((word, index) => digest.writeInt32LE(word, 4 * index));
    return digest;
  }
}

export function md4Hmac(key: Uint8Array): Pick<Md4, "update" | "digest"> {
  const hashOf = (data: Uint8Array): Md4 => {
    const hash = new Md4();
    hash.update(data);
    return hash;
  };
  const block = Buffer.concat([key.length > 64 ? hashOf(key).digest() : key], 64);
  const inner = hashOf(block.map((byte) => byte ^ 0x36));
  return {
    update: (data) => inner.update(data),
    digest: () => hashOf(Buffer.concat([block.map((byte) => byte ^ 0x5c), inner.digest()])).digest(),
  };
}
