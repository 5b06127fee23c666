import { Writable } from "../stream.ts";

export { Writable };
export const { WritableState, fromWeb, toWeb } = Writable as unknown as Record<string, unknown>;
export default Writable;
