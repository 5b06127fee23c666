import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const transformStreams = defineCases("surface/streams", [
  {
    name: "a transformer starts, transforms and flushes",
    code: program`return Array.fromAsync(ReadableStream.from([1, 2]).pipeThrough(new TransformStream({ total: 0, start: (c) => c.enqueue('start'), async transform(n, c) { this.total += n; c.enqueue(n); c.enqueue(-n) }, flush(c) { c.enqueue(this.total) } })))`,
  },
  {
    name: "with no transformer any value passes unchanged",
    code: program`const chunk = {}; return (await Array.fromAsync(ReadableStream.from([chunk]).pipeThrough(new TransformStream())))[0] === chunk`,
  },
  {
    name: "a write waits until the readable side wants a chunk",
    code: program`const seen = [], { readable, writable } = new TransformStream({ transform(x, c) { seen.push([x, c.desiredSize]); c.enqueue(x) } }); writable.getWriter().write(1); await scheduler.wait(2); seen.push('read'); await readable.getReader().read(); return seen`,
  },
  {
    name: "a readable strategy lets writes run ahead",
    code: program`const { readable, writable } = new TransformStream({}, undefined, { highWaterMark: 2 }), w = writable.getWriter(); await w.write(1); await w.write(2); await w.close(); return Array.fromAsync(readable)`,
  },
  {
    name: "a transformer's error reaches both sides",
    code: program`return Promise.all([() => { throw new Error('t') }, (_, c) => c.error(new Error('c'))].map((transform) => { const { readable, writable } = new TransformStream({ transform }), w = writable.getWriter(); return Promise.all([readable.getReader().read(), w.write(1), w.closed].map((p) => attempt(() => p))) }))`,
  },
  {
    name: "a flush's error reaches the reader",
    code: program`return attempt(() => Array.fromAsync(ReadableStream.from([]).pipeThrough(new TransformStream({ flush() { throw new Error('f') } }))))`,
  },
  {
    name: "terminate ends the reader and cancels the source",
    code: program`let reason; const from = new ReadableStream({ pull: (c) => c.enqueue(1), cancel: (r) => (reason = String(r)) }); const chunks = await Array.fromAsync(from.pipeThrough(new TransformStream({ transform(x, c) { c.enqueue(x); c.terminate() } }))); await scheduler.wait(1); return [chunks, reason]`,
  },
  {
    name: "cancel and abort reach the transformer and the other side",
    code: program`const seen = [], make = () => new TransformStream({ cancel: (r) => seen.push(r.message) }), a = make(), b = make(); await a.readable.cancel(new Error('r')); await b.writable.abort(new Error('w')); return [seen, await attempt(() => a.writable.getWriter().write(1)), await attempt(() => b.readable.getReader().read())]`,
  },
  {
    name: "a subclass splits lines",
    code: program`class Lines extends TransformStream { constructor() { let rest = ''; super({ transform(text, c) { const lines = (rest + text).split('\n'); rest = lines.pop(); lines.forEach((l) => c.enqueue(l)) }, flush: (c) => c.enqueue(rest) }) } } return Array.fromAsync(new Response('a\nbé\nc').body.pipeThrough(new TextDecoderStream()).pipeThrough(new Lines()))`,
  },
  {
    name: "five thousand chunks pass through",
    code: program`let total = 0; await ReadableStream.from(Array(5000).keys()).pipeThrough(new TransformStream()).pipeTo(new WritableStream({ write(n) { total += n } })); return total`,
  },
  {
    name: "bad arguments to a transform stream",
    code: outcomes([
      "new TransformStream(1)",
      "new TransformStream({ transform: 1 })",
      "new TransformStream({}, 1)",
      "new TransformStream({}, {}, 1)",
      "new TransformStream({ readableType: 'bytes' })",
      "new TransformStream({ writableType: 'x' })",
      "new TransformStream({ start: (c) => c.enqueue() }).readable.getReader().read()",
    ]),
  },
  {
    name: "an encoder stream joins a split surrogate pair",
    code: program`const s = new TextEncoderStream(); return [s.encoding, (await Array.fromAsync(ReadableStream.from(['a\ud83d', '', '\ude00', 1, '\ud83d']).pipeThrough(s))).map(hex)]`,
  },
  {
    name: "a decoder stream joins a split character",
    code: program`return Array.fromAsync(ReadableStream.from([0xef, 0xbb, 0xbf, 0x61, 0xe6, 0x9d, 0x8e, 0xe6].map((b) => new Uint8Array([b]))).pipeThrough(new TextDecoderStream()))`,
  },
  {
    name: "a decoder stream with options is fatal by default",
    code: program`const streams = [new TextDecoderStream(), new TextDecoderStream('latin1', { ignoreBOM: true }), new TextDecoderStream('utf8', { fatal: false })]; return [streams.map((s) => [s.encoding, s.fatal, s.ignoreBOM]), await attempt(() => Array.fromAsync(new Response(new Uint8Array([255])).body.pipeThrough(new TextDecoderStream('utf8', {}))))]`,
  },
  {
    name: "bad input to a decoder stream",
    code: outcomes([
      "Array.fromAsync(ReadableStream.from(['a']).pipeThrough(new TextDecoderStream()))",
      "new TextDecoderStream('nope')",
      "new TextDecoderStream('utf8', 1)",
    ]),
  },
]);
