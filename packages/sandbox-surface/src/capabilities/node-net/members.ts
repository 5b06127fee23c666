import { ceiling, useFetch } from "../node-ceilings/ceiling.ts";
import { invalidValue } from "../node-errors/errors.ts";
import { validateInt32 } from "../node-errors/validate.ts";

export { isIP, isIPv4, isIPv6 } from "./addresses.ts";
export { BlockList } from "./block-list.ts";
export { SocketAddress } from "./socket-address.ts";

export const { BoundSocket, Server, Socket, _normalizeArgs, connect, createConnection, createServer } = ceiling(
  "node:net",
  useFetch,
);
export { Socket as Stream };

const SHORTEST_ATTEMPT = 10;
let attemptTimeout = SHORTEST_ATTEMPT;

export const getDefaultAutoSelectFamily = (): boolean => false;
export const getDefaultAutoSelectFamilyAttemptTimeout = (): number => attemptTimeout;

export function setDefaultAutoSelectFamily(on: unknown): void {
  if (on) throw invalidValue("val", on);
}

export function setDefaultAutoSelectFamilyAttemptTimeout(milliseconds: unknown): void {
  validateInt32(milliseconds, "val", 1);
  attemptTimeout = Math.max(milliseconds, SHORTEST_ATTEMPT);
}
