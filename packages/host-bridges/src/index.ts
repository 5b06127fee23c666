export { connectBridges, type ConnectedPort } from "./connect.ts";
export { createTimersBridge } from "./timers.ts";
