export interface Capability {
  readonly summary: string;
  /** Exports that become globals, by file under `capabilities/`. A file loads when one of its globals is first read. */
  readonly globals?: Readonly<Record<string, readonly string[]>>;
  /** Built-in modules, each with the file under `capabilities/` whose exports it has. */
  readonly modules?: Readonly<Record<string, string>>;
  /** Members for the language's own objects, such as `Math.sumPrecise`, by file. Each is added if the engine lacks it. */
  readonly builtIns?: Readonly<Record<string, readonly string[]>>;
  /** Members that some engines have and workerd lacks or words otherwise. They go before `builtIns` are added. */
  readonly withdraws?: readonly string[];
  /** Objects of the language that a file's `adjust` changes when they are first read, by file. */
  readonly adjusts?: Readonly<Record<string, string | readonly string[]>>;
  /** Capabilities whose globals are installed along with this one's. */
  readonly needs?: readonly string[];
  /** The bridge that the host must provide. */
  readonly bridge?: string;
}

const binaryText = [
  "Uint8Array.fromBase64",
  "Uint8Array.fromHex",
  "Uint8Array.prototype.toBase64",
  "Uint8Array.prototype.setFromBase64",
  "Uint8Array.prototype.toHex",
  "Uint8Array.prototype.setFromHex",
];

/** Every capability. Installing, bundling and the manual all follow from this table. */
export const table = {
  "dom-exception": {
    summary: "The error class of web APIs",
    globals: { "dom-exception/dom-exception": ["DOMException"] },
  },
  events: {
    summary: "Events, and the global object as their target",
    globals: {
      "events/event": ["Event"],
      "events/event-target": ["EventTarget", "addEventListener", "removeEventListener", "dispatchEvent"],
      "events/event-classes": ["CustomEvent", "ErrorEvent", "MessageEvent", "CloseEvent", "PromiseRejectionEvent"],
      "events/report-error": ["reportError"],
      "events/global-scope": ["WorkerGlobalScope", "ServiceWorkerGlobalScope"],
    },
    needs: ["dom-exception"],
  },
  abort: {
    summary: "Cancellation. Only `AbortSignal.timeout` uses the bridge",
    globals: { "abort/abort-signal": ["AbortSignal", "AbortController"] },
    needs: ["events"],
    bridge: "timers",
  },
  encoding: {
    summary: "Text to bytes and back, in every encoding of the Encoding Standard, and base64",
    globals: { "encoding/text-codecs": ["TextEncoder", "TextDecoder"], "encoding/base64": ["atob", "btoa"] },
    needs: ["dom-exception"],
  },
  streams: {
    summary: "Readable, writable and transform streams",
    globals: {
      "streams/readable-stream": ["ReadableStream"],
      "streams/readers": ["ReadableStreamDefaultReader", "ReadableStreamBYOBReader"],
      "streams/value-controller": ["ReadableStreamDefaultController"],
      "streams/byte-controller": ["ReadableByteStreamController", "ReadableStreamBYOBRequest"],
      "streams/writable-stream": ["WritableStream", "WritableStreamDefaultWriter", "WritableStreamDefaultController"],
      "streams/transform-stream": ["TransformStream", "TransformStreamDefaultController"],
      "streams/identity-stream": ["IdentityTransformStream", "FixedLengthStream"],
      "streams/text-streams": ["TextEncoderStream", "TextDecoderStream"],
      "streams/strategies": ["ByteLengthQueuingStrategy", "CountQueuingStrategy"],
    },
    needs: ["abort", "encoding"],
  },
  url: {
    summary: "URLs and their queries",
    globals: { "url/url": ["URL"], "url/search-params": ["URLSearchParams"] },
  },
  blob: {
    summary: "Immutable bytes with a type",
    globals: { "blob/blob": ["Blob", "File"] },
    needs: ["streams"],
  },
  http: {
    summary: "Requests, responses and their bodies",
    globals: {
      "http/headers": ["Headers"],
      "http/body": ["Body"],
      "http/request": ["Request"],
      "http/response": ["Response"],
      "http/form-data": ["FormData"],
    },
    needs: ["blob", "url"],
  },
  "url-pattern": {
    summary: "Matching URLs against patterns",
    globals: { "url-pattern/url-pattern": ["URLPattern"] },
    needs: ["url"],
  },
  clone: {
    summary: "Deep copies, with transfer",
    globals: { "clone/structured-clone": ["structuredClone"] },
    needs: ["dom-exception"],
  },
  runtime: {
    summary: "What a Worker knows of where it runs, and a console that prints nothing for an engine that has none",
    globals: {
      "runtime/navigator": ["navigator", "Navigator"],
      "runtime/performance": ["performance"],
      "runtime/cloudflare": ["Cloudflare", "origin"],
    },
    builtIns: { "runtime/console": ["globalThis.console"] },
    adjusts: {
      "runtime/console-labels": [
        "console.time",
        "console.timeLog",
        "console.timeEnd",
        "console.count",
        "console.countReset",
      ],
    },
  },
  language: {
    summary: "The language as workerd has it: newer built-ins, no Wasm compilation and no blocking `Atomics.wait`",
    builtIns: {
      "language/binary-text": binaryText,
      "language/maps": [
        "Map.prototype.getOrInsert",
        "Map.prototype.getOrInsertComputed",
        "WeakMap.prototype.getOrInsert",
        "WeakMap.prototype.getOrInsertComputed",
      ],
      "language/iterators": [
        "Iterator.concat",
        "Iterator.zip",
        "Iterator.zipKeyed",
        "Iterator.prototype.join",
        "Iterator.prototype.includes",
      ],
      "language/sum-precise": ["Math.sumPrecise"],
    },
    withdraws: ["globalThis.Temporal", "Date.prototype.toTemporalInstant", ...binaryText],
    adjusts: {
      "language/atomics": "Atomics.wait",
      "language/date-format": "Intl.DateTimeFormat",
      "language/locale": "Intl.Locale",
      "language/wasm": "globalThis.WebAssembly",
    },
  },
  fetch: {
    summary: "`fetch`, and `data:` URLs. A compressed response also uses the compression bridge",
    globals: { "fetch/fetch": ["fetch"] },
    needs: ["http"],
    bridge: "network",
  },
  websocket: {
    summary: "WebSocket clients and pairs",
    globals: {
      "websocket/web-socket": ["WebSocket"],
      "websocket/pair": ["WebSocketPair", "WebSocketRequestResponsePair"],
    },
    needs: ["fetch", "timers"],
    bridge: "network",
  },
  timers: {
    summary: "Timers, immediates and microtasks",
    globals: {
      "timers/timers": ["setTimeout", "clearTimeout", "setInterval", "clearInterval"],
      "timers/immediate": ["setImmediate", "clearImmediate"],
      "timers/microtask": ["queueMicrotask"],
      "timers/scheduler": ["scheduler"],
    },
    needs: ["dom-exception"],
    bridge: "timers",
  },
  crypto: {
    summary: "Web Crypto",
    globals: {
      "crypto/crypto": ["crypto", "Crypto"],
      "crypto/subtle": ["SubtleCrypto"],
      "crypto/crypto-key": ["CryptoKey"],
    },
    needs: ["dom-exception"],
    bridge: "crypto",
  },
  compression: {
    summary: "Compression streams",
    globals: { "compression/compression-streams": ["CompressionStream", "DecompressionStream"] },
    needs: ["streams"],
    bridge: "compression",
  },
  "node-buffer": {
    summary: "Node's `Buffer`",
    globals: { "node-buffer/buffer": ["Buffer"] },
    modules: { "node:buffer": "node-buffer/module" },
  },
  "node-process": {
    summary: "workerd's small `process`",
    globals: { "node-process/process": ["process"] },
    modules: { "node:process": "node-process/module" },
    bridge: "process",
  },
  "node-util": {
    summary: "`inspect`, `format`, `promisify` and type checks",
    modules: { "node:util": "node-util/module", "node:sys": "node-util/module", "node:util/types": "node-util/types" },
  },
  "node-crypto": {
    summary: "Node's hashes, ciphers, keys and signatures",
    modules: { "node:crypto": "node-crypto/module" },
    needs: ["crypto"],
    bridge: "crypto",
  },
  "node-zlib": {
    summary: "zlib, Brotli and Zstandard",
    modules: { "node:zlib": "node-zlib/module" },
    bridge: "compression",
  },
  "node-events": {
    summary: "`EventEmitter`",
    modules: { "node:events": "node-events/module" },
  },
  "node-path": {
    summary: "File paths",
    modules: {
      "node:path": "node-path/posix",
      "node:path/posix": "node-path/posix",
      "node:path/win32": "node-path/win32",
    },
  },
  "node-url": {
    summary: "Legacy URLs, file URLs and query strings",
    modules: { "node:url": "node-url/module", "node:querystring": "node-querystring/module" },
    needs: ["url", "node-buffer"],
  },
  "node-stream": {
    summary: "Node's streams",
    modules: {
      "node:stream": "node-stream/stream",
      "node:stream/consumers": "node-stream/consumers",
      "node:stream/promises": "node-stream/promises",
      "node:stream/web": "node-stream/web",
      "node:_stream_duplex": "node-stream/legacy/duplex",
      "node:_stream_passthrough": "node-stream/legacy/passthrough",
      "node:_stream_readable": "node-stream/legacy/readable",
      "node:_stream_transform": "node-stream/legacy/transform",
      "node:_stream_writable": "node-stream/legacy/writable",
      "node:string_decoder": "node-string-decoder/module",
    },
  },
  "node-assert": {
    summary: "Assertions",
    modules: { "node:assert": "node-assert/module", "node:assert/strict": "node-assert/module" },
  },
  "node-timers": {
    summary: "Node's timer objects and promises",
    modules: { "node:timers": "node-timers/module", "node:timers/promises": "node-timers/promises" },
    needs: ["timers"],
  },
  "node-diagnostics": {
    summary: "Diagnostics channels and synchronous context",
    modules: {
      "node:diagnostics_channel": "node-diagnostics-channel/module",
      "node:async_hooks": "node-async-hooks/module",
    },
  },
  "node-fs": {
    summary: "A file system in memory, and system constants",
    modules: { "node:fs/promises": "node-fs/promises", "node:constants": "node-constants/module" },
  },
  "node-net": {
    summary: "IP addresses and block lists. Sockets only say why they are missing",
    modules: { "node:net": "node-net/module" },
  },
  "node-dns": {
    summary: "DNS queries, which go through `fetch` to cloudflare-dns.com",
    modules: { "node:dns": "node-dns/module", "node:dns/promises": "node-dns/promises" },
    needs: ["fetch"],
    bridge: "network",
  },
  "node-module": {
    summary: "`createRequire` and `isBuiltin`",
    modules: { "node:module": "node-module/module" },
  },
  "node-test": {
    summary: "Mock functions",
    modules: { "node:test": "node-test/module" },
  },
  "node-ceilings": {
    summary: "Modules that workerd has, which here only say why they are missing",
    modules: {
      "node:tls": "node-ceilings/tls",
      "node:_tls_common": "node-ceilings/tls",
      "node:_tls_wrap": "node-ceilings/tls",
    },
    // These were once ceilings, and whoever chose this capability for them still gets them.
    needs: ["node-net", "node-dns", "node-module", "node-test"],
  },
} satisfies Record<string, Capability>;

export type CapabilityName = keyof typeof table;
