import { Duplex } from "../stream.ts";

export { Duplex };
export const { from, fromWeb, toWeb } = Duplex as unknown as Record<string, unknown>;
export default Duplex;
