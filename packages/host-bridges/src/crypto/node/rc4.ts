/** RC4, which workerd offers and Node's OpenSSL leaves out. It has the methods of a Node cipher that apply to it. */
export class Rc4 {
  readonly #state = Uint8Array.from({ length: 256 }, (_, index) => index);
  #i = 0;
  #j = 0;

  constructor(key: Uint8Array) {
    for (let i = 0, j = 0; i < 256; i++) {
      j = (j + this.#state[i]! + key[i % key.length]!) & 0xff;
      this.#swap(i, j);
    }
  }

  update(data: Uint8Array): Uint8Array {
    const state = this.#state;
    return Uint8Array.from(data, (byte) => {
      this.#i = (this.#i + 1) & 0xff;
      this.#j = (this.#j + state[this.#i]!) & 0xff;
      this.#swap(this.#i, this.#j);
      return byte ^ state[(state[this.#i]! + state[this.#j]!) & 0xff]!;
    });
  }

  final(): Uint8Array {
    return new Uint8Array();
  }

  setAutoPadding(): void {}

  #swap(i: number, j: number): void {
    const state = this.#state;
    [state[i], state[j]] = [state[j]!, state[i]!];
  }
}
