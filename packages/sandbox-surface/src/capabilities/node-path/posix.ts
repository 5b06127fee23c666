import { posix } from "./flavours.ts";

export { posix, win32 } from "./flavours.ts";
export const { resolve, normalize, isAbsolute, join, relative, toNamespacedPath, dirname, basename, extname } = posix;
export const { format, parse, matchesGlob, sep, delimiter } = posix;
export default posix;
