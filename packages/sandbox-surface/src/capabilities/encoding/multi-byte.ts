import { TextDecoder as FullDecoder } from "@exodus/bytes/encoding.js";

// Not a re-export, which the bundler would resolve past the module that registers the tables.
export const TextDecoder = FullDecoder;
