import { optionalText } from "../../idl/convert.ts";
import { defineInterface, defineReadonly } from "../../idl/interface.ts";
import { define, isObject } from "../../kernel/kernel.ts";

/** Each legacy constant, in the order of its code, with the error name that has that code. */
const LEGACY = [
  ["INDEX_SIZE_ERR", "IndexSizeError"],
  ["DOMSTRING_SIZE_ERR", "DOMStringSizeError"],
  ["HIERARCHY_REQUEST_ERR", "HierarchyRequestError"],
  ["WRONG_DOCUMENT_ERR", "WrongDocumentError"],
  ["INVALID_CHARACTER_ERR", "InvalidCharacterError"],
  ["NO_DATA_ALLOWED_ERR", "NoDataAllowedError"],
  ["NO_MODIFICATION_ALLOWED_ERR", "NoModificationAllowedError"],
  ["NOT_FOUND_ERR", "NotFoundError"],
  ["NOT_SUPPORTED_ERR", "NotSupportedError"],
  ["INUSE_ATTRIBUTE_ERR", "InUseAttributeError"],
  ["INVALID_STATE_ERR", "InvalidStateError"],
  ["SYNTAX_ERR", "SyntaxError"],
  ["INVALID_MODIFICATION_ERR", "InvalidModificationError"],
  ["NAMESPACE_ERR", "NamespaceError"],
  ["INVALID_ACCESS_ERR", "InvalidAccessError"],
  ["VALIDATION_ERR", "ValidationError"],
  ["TYPE_MISMATCH_ERR", "TypeMismatchError"],
  ["SECURITY_ERR", "SecurityError"],
  ["NETWORK_ERR", "NetworkError"],
  ["ABORT_ERR", "AbortError"],
  ["URL_MISMATCH_ERR", "URLMismatchError"],
  ["QUOTA_EXCEEDED_ERR", "QuotaExceededError"],
  ["TIMEOUT_ERR", "TimeoutError"],
  ["INVALID_NODE_TYPE_ERR", "InvalidNodeTypeError"],
  ["DATA_CLONE_ERR", "DataCloneError"],
] as const;

/** In workerd it inherits from `Error.prototype` without being an error to the engine, and its fields are its own. */
export class DOMException {
  declare readonly code: number;
  declare readonly name: string;
  declare readonly message: string;
  declare stack: string;
  #stack: unknown;

  static is(value: unknown): value is DOMException {
    return isObject(value) && #stack in value;
  }

  constructor(message?: unknown, name?: unknown) {
    const text = optionalText(message) ?? "";
    const kind = optionalText(name) ?? "Error";
    defineReadonly(this, { code: LEGACY.findIndex((entry) => entry[1] === kind) + 1, name: kind, message: text });
    const frames = `${new Error().stack}`.replace(/^Error/, "");
    this.#stack = (text === "" ? kind : `${kind}: ${text}`) + frames;
    define(this, "stack", {
      get: () => this.#stack,
      set: (stack: unknown) => void (this.#stack = stack),
      enumerable: true,
      configurable: true,
    });
  }
}

Object.setPrototypeOf(DOMException.prototype, Error.prototype);
defineInterface(DOMException, {
  name: "DOMException",
  constants: Object.fromEntries(LEGACY.map((entry, index) => [entry[0], index + 1])),
});
