import type { Readable } from "node:stream";
import type { ResponseHead } from "./response-head.ts";

/** The program learns that the connection failed and the code of why, but not the addresses in Node's message. */
export function lost(cause: unknown): unknown {
  const code = (cause as NodeJS.ErrnoException | undefined)?.code;
  return typeof code === "string" && !(cause instanceof DOMException)
    ? new Error(`Network connection lost (${code}).`, { cause })
    : cause;
}

function toStream(body: Readable): ReadableStream<Uint8Array> {
  const chunks: AsyncIterator<Uint8Array> = body[Symbol.asyncIterator]();
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await chunks.next().catch((error: unknown) => Promise.reject(lost(error)));
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      cancel: () => void body.destroy(),
    },
    { highWaterMark: 0 },
  );
}

export function toResponse(method: string, { status, statusText, headers }: ResponseHead, body: Readable): Response {
  // An error while nobody reads is kept by the stream for the next read.
  body.on("error", () => {});
  const isEmpty = method === "HEAD" || [204, 205, 304].includes(status);
  if (isEmpty) body.resume();
  const response = new Response(isEmpty ? null : toStream(body), {
    status: status >= 200 && status <= 599 ? status : 500,
    headers,
  });
  // Node's constructor refuses statuses and texts that servers send, and workerd passes on.
  return Object.defineProperties(response, { status: { value: status }, statusText: { value: statusText } });
}
