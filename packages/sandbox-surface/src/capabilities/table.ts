export interface Capability {
  readonly summary: string;
  /** Exports that become globals, by file under `capabilities/`. A file loads when one of its globals is first read. */
  readonly globals?: Readonly<Record<string, readonly string[]>>;
  /** Built-in modules, each with the file under `capabilities/` whose exports it has. */
  readonly modules?: Readonly<Record<string, string>>;
  /** Capabilities whose globals are installed along with this one's. */
  readonly needs?: readonly string[];
  /** The bridge that the host must provide. */
  readonly bridge?: string;
}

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
      "events/event-classes": [
        "CustomEvent",
        "ErrorEvent",
        "MessageEvent",
        "CloseEvent",
        "PromiseRejectionEvent",
        "ExtendableEvent",
      ],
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
  timers: {
    summary: "Timers, immediates and microtasks",
    globals: {
      "timers/timers": ["setTimeout", "clearTimeout", "setInterval", "clearInterval"],
      "timers/immediate": ["setImmediate", "clearImmediate"],
      "timers/microtask": ["queueMicrotask"],
    },
    needs: ["dom-exception"],
    bridge: "timers",
  },
} satisfies Record<string, Capability>;

export type CapabilityName = keyof typeof table;
