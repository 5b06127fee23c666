/**
 * The one protocol between the three rooms. The host and the guest talk to each other; the runner passes their calls
 * and answers on without reading them, and adds only what concerns the life of an isolate.
 */
export const messageTypes = [
  // Host to runner.
  /** The run's `env`, as a clone. Sent just before `run`. */
  "bindings",
  /** Starts a run: `detail` is its `Plan` as JSON, and `text` the program. */
  "run",
  /** Ends a run now. The runner confirms with `stopped`. */
  "stop",

  // Calls, each answered by a `resolve` or a `reject` with the same `id`.
  /** `detail` is `namespace.name`, and the value the arguments as JSON. */
  "tool",
  /** `detail` is `namespace.name`, and the value the arguments as a clone. */
  "connector",
  /** `detail` is an operation of the network bridge, and the value its arguments as a clone. */
  "network",
  /** A call on a stub, in either direction: the value is a `StubRequest` as a clone. */
  "stub",
  "resolve",
  "reject",

  // Runner to host.
  /** A warm isolate awaits the next run. */
  "ready",
  /** `text` is one line, as a JSON string. */
  "log",
  /** The program's result, as a clone. */
  "result",
  /** `text` is a `Failure` as JSON. */
  "failure",
  "stopped",
  /** The run's isolate is gone, so its place is free. */
  "released",
  /** The runner has grown too large to be given further runs. */
  "spent",
] as const;

export type MessageType = (typeof messageTypes)[number];

/** A value on its way: JSON text, with the binary data that the text points into. */
export interface Packed {
  readonly text: string;
  readonly bytes?: Uint8Array | undefined;
}

export interface Message extends Packed {
  readonly type: MessageType;
  /** The run that the message belongs to. */
  readonly run: number;
  /** Pairs a call with its answer. */
  readonly id: number;
  readonly detail: string;
}

/** Sends a message of the run at hand. */
export type Post = (type: MessageType, id: number, detail: string, value: Packed) => void;

export const noValue: Packed = { text: "" };
