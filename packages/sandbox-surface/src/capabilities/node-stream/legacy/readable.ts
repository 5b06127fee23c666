import { Readable } from "../stream.ts";

export { Readable };
export const { ReadableState, from, fromWeb, toWeb, wrap } = Readable as unknown as Record<string, unknown>;
export default Readable;
