/** A stream of bytes that is still to be read. */
export interface ByteReadable {
  /** The number of bytes to come, when it is known. */
  readonly length?: number | undefined;
  /** The next bytes, or `undefined` at the end. One call at a time. */
  read(): Promise<Uint8Array | undefined>;
  cancel(reason: unknown): void;
}

/** A stream that takes bytes. One call at a time, except for `abort`. */
export interface ByteWritable {
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
  abort(reason: unknown): void;
}

/** Bytes when they are all in memory. Do not write to them. */
export type WebBody = Uint8Array | ByteReadable;

type HeaderList = readonly (readonly [name: string, value: string])[];

interface WebMessage {
  readonly headers: HeaderList;
  readonly body: WebBody | undefined;
  /** JSON data. */
  readonly cf?: object | undefined;
}

/** The web values that workerd lets cross between Workers, taken apart. */
export type WebValue =
  | { readonly type: "DOMException"; readonly name: string; readonly message: string }
  | { readonly type: "Headers"; readonly headers: HeaderList; readonly immutable?: boolean | undefined }
  | { readonly type: "Blob"; readonly bytes: Uint8Array; readonly mimeType: string }
  | { readonly type: "ReadableStream"; readonly body: WebBody }
  | { readonly type: "WritableStream"; readonly sink: ByteWritable }
  | (WebMessage & { readonly type: "Response"; readonly status: number; readonly statusText: string })
  | (WebMessage & {
      readonly type: "Request";
      readonly url: string;
      readonly method: string;
      readonly redirect: string;
      readonly cache?: string | undefined;
    });

export interface WebValues {
  describe(value: object): WebValue;
  revive(description: WebValue): object;
}
