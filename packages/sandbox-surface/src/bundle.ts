/** The guest code as text. The build puts it in place of this file. */
export interface Bundle {
  readonly boot: string;
  /** Each text is inside a function, so that the engine leaves it unread until it is asked for. */
  readonly scripts: Readonly<Record<string, () => string>>;
  /** For each capability, every script that it, or a capability that it needs, may load. */
  readonly reach: Readonly<Record<string, readonly string[]>>;
  /** The same for the standard's streams. */
  readonly standardStreams: readonly string[];
}

export declare const bundle: Bundle;
