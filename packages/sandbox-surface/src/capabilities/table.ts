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
