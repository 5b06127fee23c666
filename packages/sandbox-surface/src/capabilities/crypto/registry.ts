// Apart from the classes, so that `util.types` can tell keys without loading them.
import type { KeyDescription } from "../../port/crypto.ts";

/** What the host said of each `CryptoKey`. A program can change the object's own properties, but not this. */
export const heldKeys = new WeakMap<object, KeyDescription>();

/** The same for each `KeyObject`. */
export const keyObjects = new WeakMap<object, KeyDescription>();
