import type { Bridge } from "./port.ts";

/** Files by their paths from a folder, with their sizes. */
export type FileList = readonly (readonly [path: string, size: number])[];

/** What the file system starts with, and where `/tmp` goes. Without this bridge it starts empty and goes nowhere. */
export interface FilesBridge extends Bridge {
  /** With no `tmp`, the embedder does not want it back. */
  list(): { readonly bundle: FileList; readonly tmp: FileList | undefined };
  /** The guest keeps what it gets, and may write to it. */
  read(root: "bundle" | "tmp", path: string): Uint8Array | undefined;
  /** One file that is in `/tmp` at the end. If it is as it came, the content is the path that it came at. */
  leave(path: string, content: Uint8Array | string): void;
  /** That was the last of them; or, with a fault, why the rest cannot be read. */
  finish(fault: string | undefined): void;
}
