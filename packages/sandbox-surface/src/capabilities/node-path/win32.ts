import { win32 } from "./flavours.ts";

export { posix, win32 } from "./flavours.ts";
export const { resolve, normalize, isAbsolute, join, relative, toNamespacedPath, dirname, basename, extname } = win32;
export const { format, parse, matchesGlob, sep, delimiter } = win32;
export default win32;
