import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const byteStreams = defineCases("surface/streams", [
  {
    name: "a byte stream takes the chunk's buffer and joins chunks",
    code: program`const chunk = utf8('ab'); const r = new ReadableStream({ type: 'bytes', start(c) { c.enqueue(chunk); c.enqueue(utf8('c')); c.close() } }).getReader(); const { value } = await r.read(); return [chunk.length, [...value], value.buffer.byteLength, await r.read()]`,
  },
  {
    name: "a default read offers the source a buffer",
    code: program`return Promise.all([undefined, 8].map(async (autoAllocateChunkSize) => (await new ReadableStream({ type: 'bytes', autoAllocateChunkSize, pull(c) { c.byobRequest.respond(c.byobRequest.view.length) } }).getReader().read()).value.length))`,
  },
  {
    name: "a source fills the reader's own buffer",
    code: program`const s = new ReadableStream({ type: 'bytes', pull(c) { c.byobRequest.view.set([7, 8]); c.byobRequest.respond(2) } }), mine = new Uint8Array(new ArrayBuffer(8), 2, 4), { value } = await new ReadableStreamBYOBReader(s).read(mine); return [mine.length, [...value], value.byteOffset, value.buffer.byteLength]`,
  },
  {
    name: "respondWithNewView",
    code: program`const s = new ReadableStream({ type: 'bytes', pull({ byobRequest: r }) { r.respondWithNewView(new Uint8Array(r.view.buffer, 0, 2).fill(5)) } }); return [...(await s.getReader({ mode: 'byob' }).read(new Uint8Array(4))).value]`,
  },
  {
    name: "a minimum waits for enough bytes",
    code: program`const asked = []; const r = new ReadableStream({ type: 'bytes', pull(c) { asked.push(c.byobRequest.atLeast); c.byobRequest.respond(1) } }).getReader({ mode: 'byob' }); return [(await r.read(new Uint8Array(8), { min: 3 })).value.length, (await r.readAtLeast(2, new Uint8Array(8))).value.length, asked]`,
  },
  {
    name: "wider elements wait for a whole one",
    code: program`const r = new ReadableStream({ type: 'bytes', start: (c) => c.enqueue(new Uint8Array([1, 0, 2, 0, 3, 0])) }).getReader({ mode: 'byob' }); return [[...(await r.read(new Uint16Array(2))).value], String((await r.read(new DataView(new ArrayBuffer(4)))).value)]`,
  },
  {
    name: "the end gives the buffer back empty",
    code: program`const r = new ReadableStream({ type: 'bytes', pull: (c) => c.close() }).getReader({ mode: 'byob' }), { value, done } = await r.read(new Uint16Array(2)); await r.closed; return [done, value.constructor.name, value.length, value.buffer.byteLength]`,
  },
  {
    name: "a close hands over less than the minimum",
    code: program`const r = new ReadableStream({ type: 'bytes', async pull(c) { c.enqueue(utf8('a')); c.close() } }).getReader({ mode: 'byob' }), { value, done } = await r.readAtLeast(3, new Uint8Array(4)); return [[...value], done]`,
  },
  {
    name: "a source can answer zero after closing",
    code: program`let outcome; const r = new ReadableStream({ type: 'bytes', async pull(c) { const request = c.byobRequest; c.close(); outcome = attempt(() => request.respond(0)) } }).getReader({ mode: 'byob' }); return [(await r.read(new Uint8Array(1))).done, await outcome]`,
  },
  {
    name: "the usual close-then-respond source",
    code: program`return new Response(new ReadableStream({ type: 'bytes', pull(c) { c.enqueue(utf8('a')); c.close(); c.byobRequest?.respond(0) } })).text()`,
  },
  {
    name: "a byte stream's tee gives each branch its own bytes",
    code: program`const [a, b] = await Promise.all(new ReadableStream({ type: 'bytes', pull(c) { c.byobRequest.view[0] = 9; c.byobRequest.respond(1); c.close() } }).tee().map((s) => s.getReader().read())); return [[...a.value], [...b.value], a.value.buffer === b.value.buffer]`,
  },
  {
    name: "a BYOB reader cancels and releases",
    code: program`let reason; const s = new ReadableStream({ type: 'bytes', cancel: (x) => (reason = x) }), r = s.getReader({ mode: 'byob' }), read = r.read(new Uint8Array(1)); await r.cancel('why'); r.releaseLock(); return [reason, (await read).done, s.locked]`,
  },
  {
    name: "bad reads",
    code: outcomes(
      [
        "r.read()",
        "r.read(new ArrayBuffer(1))",
        "r.read(new Uint8Array())",
        "r.read(new Uint8Array(1), { min: 0 })",
        "r.read(new Uint16Array(2), { min: 3 })",
        "r.readAtLeast(9, new Uint8Array(1))",
        "r.readAtLeast(1)",
        "new ReadableStream({ type: 'bytes', autoAllocateChunkSize: 0 })",
      ],
      "const r = new ReadableStream({ type: 'bytes' }).getReader({ mode: 'byob' });",
    ),
  },
  {
    name: "bad answers from a byte source",
    code: outcomes(
      [
        "c.enqueue('a')",
        "c.enqueue(new Uint8Array())",
        "request.respond()",
        "request.respond(0)",
        "request.respond(5)",
        "request.respondWithNewView(new Uint8Array(2))",
        "request.respondWithNewView(new Uint8Array(4).subarray(1))",
        "request.respond(1)",
        "request.view",
        "request.respond(1)",
        "c.desiredSize",
        "c.error('e')",
        "c.enqueue(utf8('a'))",
      ],
      "let c; new ReadableStream({ type: 'bytes', start: (x) => (c = x) }).getReader({ mode: 'byob' }).read(new Uint8Array(4)).catch(() => {}); const request = c.byobRequest;",
    ),
  },
  {
    name: "a body's stream allows one read at a time",
    code: program`const r = new Response('ab').body.getReader(), first = r.read(), second = attempt(() => r.read()), release = attempt(() => r.releaseLock()); return [[...(await first).value], await second, await release, await r.read()]`,
  },
  {
    name: "a body's stream fills the reader's buffer",
    code: program`const r = new Response('abcde').body.getReader({ mode: 'byob' }); const read = async (view) => { const { value, done } = await r.read(view); return [value.constructor.name, hex(value), done] }; return [await read(new Uint8Array(2)), await read(new Uint16Array(1)), await read(new Uint8Array(9)), await read(new Uint8Array(1))]`,
  },
  {
    name: "a body's stream can be teed",
    code: program`const [a, b] = new Response('x'.repeat(5000)).body.tee(); await a.cancel(); return (await new Response(b).text()).length`,
  },
  {
    name: "an identity stream passes bytes and text",
    code: program`const { readable, writable } = new IdentityTransformStream(), w = writable.getWriter(); w.write(new Uint8Array([104, 105])); w.write('é'); w.write(utf8('!').buffer); w.write(''); w.close(); return new Response(readable).text()`,
  },
  {
    name: "an identity stream's write waits for its reader",
    code: program`const { readable, writable } = new IdentityTransformStream(), r = readable.getReader({ mode: 'byob' }); let written = false; writable.getWriter().write('abc').then(() => (written = true)); const look = async (size) => { await r.read(new Uint8Array(size)); await scheduler.wait(2); return written }; return [await look(2), await look(2)]`,
  },
  {
    name: "an identity stream refuses other values and goes on",
    code: program`const { readable, writable } = new IdentityTransformStream(), w = writable.getWriter(); const refusal = await attempt(() => w.write({})); w.write('a'); w.close(); return [refusal, await attempt(() => w.write('b')), await new Response(readable).text()]`,
  },
  {
    name: "an identity stream's abort reaches its reader",
    code: program`const { readable, writable } = new IdentityTransformStream(), w = writable.getWriter(); await w.abort(new RangeError('stop')); return [await attempt(() => readable.getReader().read()), await attempt(() => w.write('a')), await attempt(() => w.closed), w.desiredSize]`,
  },
  {
    name: "an identity stream's cancel reaches its writer",
    code: program`return Promise.all([undefined, 'why'].map(async (reason) => { const { readable, writable } = new IdentityTransformStream(); await readable.cancel(reason); return attempt(() => writable.getWriter().write('a')) }))`,
  },
  {
    name: "an identity stream counts bytes against its mark",
    code: program`const { readable, writable } = new IdentityTransformStream({ highWaterMark: 4 }), w = writable.getWriter(), sizes = [w.desiredSize]; w.write('abcdef'); sizes.push(w.desiredSize); readable.getReader().read(); await w.ready; return [...sizes, w.desiredSize, new IdentityTransformStream().writable.getWriter().desiredSize]`,
  },
  {
    name: "a fixed length must be met exactly",
    code: program`return Promise.all(['ab', 'abc', 'abcd'].map((text) => { const { readable, writable } = new FixedLengthStream(3), w = writable.getWriter(); w.write(text).then(() => w.close()).catch(() => {}); return attempt(() => new Response(readable).text()) }))`,
  },
  {
    name: "bad arguments to identity streams",
    code: outcomes([
      "new FixedLengthStream()",
      "new FixedLengthStream(-1)",
      "new FixedLengthStream('a')",
      "new FixedLengthStream(2 ** 53)",
      "new FixedLengthStream(2n) instanceof IdentityTransformStream",
      "new IdentityTransformStream(1)",
    ]),
  },
]);
