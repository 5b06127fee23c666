export { createCompressionBridge, type CompressionOptions } from "./compression/bridge.ts";
export { connectBridges, type ConnectedPort } from "./connect.ts";
export { createCryptoBridge, type CryptoOptions } from "./crypto/bridge.ts";
export { createTimersBridge } from "./timers.ts";
