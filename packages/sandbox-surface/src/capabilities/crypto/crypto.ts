import { viewBytes } from "../../idl/bytes.ts";
import { wrongArgument } from "../../idl/call-site.ts";
import { defineInterface } from "../../idl/interface.ts";
import { defineLazy, isObject, publicFace } from "../../kernel/kernel.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { typedArrayName } from "../node-buffer/bounds.ts";
import defer * as digestStreams from "./digest-stream.ts";
import { randomBytes, randomUuid } from "./random.ts";
import defer * as subtleCrypto from "./subtle.ts";

export class Crypto {
  #subtle: object | undefined;

  static is(value: unknown): value is Crypto {
    return isObject(value) && #subtle in value;
  }

  get subtle(): object {
    return (this.#subtle ??= new subtleCrypto.SubtleCrypto());
  }

  getRandomValues(view: unknown): ArrayBufferView {
    if (!ArrayBuffer.isView(view)) throw wrongArgument(1, "ArrayBufferView");
    if (!/int/i.test(typedArrayName(view) ?? "")) {
      const message = "ArrayBufferView argument to getRandomValues() must be an integer-typed view.";
      throw new exceptions.DOMException(message, "TypeMismatchError");
    }
    viewBytes(view)!.set(randomBytes(view.byteLength));
    return view;
  }

  randomUUID(): string {
    return randomUuid();
  }
}

defineInterface(Crypto, { name: "Crypto", constructible: false });
defineLazy(Crypto.prototype, "DigestStream", () => publicFace(digestStreams.DigestStream));

export const crypto = new Crypto();
