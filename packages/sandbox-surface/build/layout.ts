/** The globals that workerd keeps on the global object itself, in its order. */
export const OWN =
  "navigator process Buffer origin Cloudflare performance scheduler crypto ServiceWorkerGlobalScope".split(" ");

/** The order of those on its prototype. */
export const INHERITED = `
  DOMException WorkerGlobalScope btoa atob setTimeout clearTimeout setInterval clearInterval queueMicrotask
  structuredClone reportError fetch Event CustomEvent PromiseRejectionEvent
  MessageEvent CloseEvent ReadableStreamDefaultReader ReadableStreamBYOBReader ReadableStream WritableStream
  WritableStreamDefaultWriter TransformStream ByteLengthQueuingStrategy CountQueuingStrategy ErrorEvent
  ReadableStreamBYOBRequest ReadableStreamDefaultController ReadableByteStreamController WritableStreamDefaultController
  TransformStreamDefaultController setImmediate clearImmediate CompressionStream DecompressionStream TextEncoderStream
  TextDecoderStream Headers Body Request Response WebSocket WebSocketPair WebSocketRequestResponsePair AbortController
  AbortSignal TextDecoder TextEncoder Navigator URL URLSearchParams URLPattern Blob File FormData Crypto SubtleCrypto
  CryptoKey FixedLengthStream IdentityTransformStream`
  .trim()
  .split(/\s+/);

/** The language's globals, which every script gets as they were at boot. */
export const INTRINSICS = `
  AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Boolean DataView Date Error EvalError
  FinalizationRegistry Float16Array Float32Array Float64Array Function Int16Array Int32Array Int8Array Intl Iterator JSON
  Map Math Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set SharedArrayBuffer String Symbol
  SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet WebAssembly
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape globalThis isFinite isNaN parseFloat parseInt unescape`
  .trim()
  .split(/\s+/);

/** How many steps up the global object's prototype chain workerd keeps a global. */
export function depthOf(name: string): number {
  if (OWN.includes(name)) return 0;
  if (name === "EventTarget") return 2;
  return ["addEventListener", "removeEventListener", "dispatchEvent"].includes(name) ? 3 : 1;
}
