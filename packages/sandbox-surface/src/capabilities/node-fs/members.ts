export { constants } from "./constants.ts";
export * from "./directories.ts";
export { FileHandle } from "./file-handle.ts";
export * from "./files.ts";
