import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const { Readable, Writable, Duplex, Transform, PassThrough, pipeline, finished, compose, promises, addAbortSignal } = await import('node:stream');
  const { once } = await import('node:events');
  const sink = (options) => new Writable({ write: (chunk, encoding, done) => done(), ...options });
  const told = (start) => new Promise((resolve) => start((error) => resolve([error?.code ?? error?.message ?? error])));`);

export const streamEdges = defineCases("node/stream", [
  {
    name: "a corked write is failed by destroy",
    code: program`
      return told((done) => { const pass = new PassThrough(); pass.cork(); pass.write('x', done); pass.destroy() })`,
  },
  {
    name: "a duplex's end callback is failed by destroy",
    code: program`
      return told((done) => new Duplex({ read() {}, write() {}, final() {} }).on('error', () => {}).end(done).destroy(new Error('gone')))`,
  },
  {
    name: "an object-mode write has no encoding",
    code: program`
      const seen = [];
      const objects = sink({ objectMode: true, write: (chunk, encoding, done) => { seen.push(encoding); done() } }); objects.write({}); objects.write({}, () => {}); objects.write({}, 'anything');
      await once(objects.end(), 'finish');
      return seen`,
  },
  { name: "end's callback gets null", code: program`return told((done) => sink().end('x', done))` },
  {
    name: "end on a failed stream reports the failure",
    code: program`
      const failing = sink({ autoDestroy: false, write: (chunk, encoding, done) => done(new Error('full')) }); failing.write('x');
      await once(failing, 'error');
      return told((done) => failing.end(done))`,
  },
  {
    name: "end after finish is an error",
    code: program`
      const stream = sink({ autoDestroy: false });
      await once(stream.end(), 'finish');
      return told((done) => stream.end(done))`,
  },
  {
    name: "a write after end is an error",
    code: program`return told((done) => sink().on('error', () => {}).end().write('x', done))`,
  },
  {
    name: "a write after destroy is an error",
    code: program`return told((done) => sink().destroy().write('x', done))`,
  },
  {
    name: "null is never a chunk",
    code: program`
      return each(() => sink().write(null),
        () => sink({ objectMode: true }).write(null),
        () => sink().write(undefined),
        () => sink().write(5))`,
  },
  {
    name: "corked writes arrive together",
    code: program`
      const batches = [];
      const stream = sink({ writev(chunks, done) { batches.push(chunks.map(({ chunk }) => String(chunk))); done() } }); stream.cork(); stream.write('a'); stream.write('b'); stream.uncork();
      await once(stream.end(), 'finish');
      return batches`,
  },
  {
    name: "write says when to wait, and drain when to go on",
    code: program`
      const stream = sink({ highWaterMark: 2, write: (chunk, encoding, done) => setTimeout(done, 1) });
      const accepted = [stream.write('a'), stream.write('b'), stream.writableNeedDrain];
      await once(stream, 'drain');
      return [accepted, stream.writableLength]`,
  },
  {
    name: "a synchronous write past the mark",
    code: program`
      const stream = sink({ highWaterMark: 1 });
      return [stream.write('abc'), stream.writableNeedDrain]`,
  },
  {
    name: "a high-water mark of zero",
    code: program`const stream = sink({ highWaterMark: 0 }); return [stream.write(''), stream.write('a')]`,
  },
  {
    name: "a callback called twice is an error",
    code: program`
      const stream = sink({ write(chunk, encoding, done) { done(); done() } });
      const failed = once(stream, 'error'); stream.write('x');
      return (await failed)[0].code`,
  },
  {
    name: "construct holds writes back",
    code: program`
      const order = [];
      const stream = sink({ construct: (done) => setTimeout(() => { order.push('ready'); done() }, 1), write(chunk, encoding, done) { order.push('write'); done() } });
      await once(stream.end('x'), 'close');
      return order`,
  },
  {
    name: "the default encoding can be changed",
    code: program`
      const seen = [];
      const stream = sink({ decodeStrings: false, write(chunk, encoding, done) { seen.push(encoding); done() } }); stream.write('a'); stream.setDefaultEncoding('HEX').write('61');
      return [seen, await attempt(() => stream.setDefaultEncoding('x'))]`,
  },
  {
    name: "an error in final fails the stream",
    code: program`
      return told((done) => finished(sink({ final: (finish) => finish(new Error('late')) }).end(), done))`,
  },
  {
    name: "a push after the end is an error",
    code: program`
      const stream = new Readable({ read() {} }); stream.push(null); stream.push('x');
      return (await once(stream, 'error'))[0].code`,
  },
  {
    name: "a readable with no read fails",
    code: program`return (await once(new Readable().resume(), 'error'))[0].message`,
  },
  {
    name: "read takes a count of bytes",
    code: program`
      const stream = new Readable({ read() {} }); stream.push('abc'); stream.push('def');
      return [String(stream.read(2)), stream.read(9), String(stream.read(3)), stream.readableLength]`,
  },
  {
    name: "read with no count takes what is buffered",
    code: program`
      const stream = new Readable({ read() {} }); stream.push('abc'); stream.push('def');
      return String(stream.read())`,
  },
  {
    name: "unshift puts a chunk back",
    code: program`
      const stream = Readable.from(['bc'], { objectMode: false });
      await once(stream, 'readable'); stream.unshift('a');
      return String(Buffer.concat(await stream.toArray()))`,
  },
  {
    name: "an encoding joins a split character",
    code: program`
      const stream = new Readable({ read() {} }).setEncoding('utf8'); stream.push(Buffer.of(0xc3)); stream.push(Buffer.of(0xa9)); stream.push(null);
      return stream.toArray()`,
  },
  {
    name: "the buffer is a list",
    code: program`
      const stream = new Readable({ read() {} }); stream.push('a'); stream.push('b');
      return [stream.readableBuffer.length, [...stream.readableBuffer].map(String)]`,
  },
  {
    name: "leaving a loop destroys the stream",
    code: program`
      const stream = Readable.from([1, 2, 3]);
      for await (const item of stream) break;
      return [stream.destroyed, stream.readableAborted, stream.errored?.name]`,
  },
  {
    name: "an iterator can leave the stream open",
    code: program`
      const stream = Readable.from([1, 2, 3]);
      for await (const item of stream.iterator({ destroyOnReturn: false })) break;
      return stream.toArray()`,
  },
  {
    name: "from takes a text whole and refuses null",
    code: program`
      return each(() => Readable.from('abc').toArray(),
        () => Readable.from([1, null]).toArray(),
        () => Readable.from(5))`,
  },
  {
    name: "map keeps the order under concurrency",
    code: program`
      return Readable.from([3, 1, 2]).map((delay) => scheduler.wait(delay).then(() => delay), { concurrency: 3 }).toArray()`,
  },
  {
    name: "operators check their arguments",
    code: program`
      return each(() => Readable.from([]).map(5).toArray(),
        () => Readable.from([]).take(-1).toArray(),
        () => Readable.from([]).reduce((a) => a))`,
  },
  {
    name: "unpipe stops the flow",
    code: program`
      const [from, to] = [new PassThrough(), new PassThrough()]; from.pipe(to); from.write('a');
      await scheduler.wait(1); from.unpipe(to); from.write('b');
      await scheduler.wait(1);
      return [String(to.read()), from.isPaused()]`,
  },
  {
    name: "pipe can leave its destination open",
    code: program`
      const to = new PassThrough();
      const from = Readable.from(['a']); from.pipe(to, { end: false });
      await once(from, 'end');
      return to.writableEnded`,
  },
  {
    name: "a pipeline destroys every stream on failure",
    code: program`
      const streams = [Readable.from(['a']), new Transform({ transform: (chunk, encoding, done) => done(new Error('bad row')) }), sink()];
      return [await attempt(() => promises.pipeline(streams)), streams.map((stream) => stream.destroyed)]`,
  },
  {
    name: "a pipeline is aborted by a signal",
    code: program`
      return each(async () => { return promises.pipeline(new PassThrough(), sink(), { signal: AbortSignal.timeout(1) }) })`,
  },
  {
    name: "a pipeline of generators gives its last value",
    code: program`
      return promises.pipeline([1, 2], async function* (source) { for await (const n of source) yield n * 2 }, (source) => Array.fromAsync(source))`,
  },
  {
    name: "a pipeline takes web streams",
    code: program`
      const seen = [];
      await promises.pipeline(ReadableStream.from(['a']), new TransformStream(), new WritableStream({ write: (chunk) => { seen.push(chunk) } }));
      return seen`,
  },
  {
    name: "a pipeline needs two streams and a callback",
    code: program`return each(() => pipeline(sink(), () => {}), () => pipeline(new PassThrough(), sink()))`,
  },
  { name: "finished takes only streams", code: program`return each(async () => { return finished({}, () => {}) })` },
  {
    name: "compose joins transforms into one",
    code: program`
      const upper = new Transform({ transform: (chunk, encoding, done) => done(null, String(chunk).toUpperCase()) });
      const both = compose(new PassThrough(), upper); both.end('ab');
      return String(Buffer.concat(await both.toArray()))`,
  },
  {
    name: "a duplex that is not half open ends its writable side",
    code: program`
      const duplex = new Duplex({ allowHalfOpen: false, read() { this.push(null) }, write() {} }).resume();
      await once(duplex, 'close');
      return duplex.writableEnded`,
  },
  {
    name: "a signal destroys a stream with its reason",
    code: program`
      const stream = addAbortSignal(AbortSignal.abort('why'), new PassThrough());
      const [error] = await once(stream, 'error');
      return [error.name, error.code, error.cause]`,
  },
  {
    name: "a transform's flush adds a last chunk",
    code: program`
      const count = new Transform({ transform: (chunk, encoding, done) => done(), flush: (done) => done(null, 'total') });
      return String(await count.end('x').toArray())`,
  },
  {
    name: "a readable is disposed",
    code: program`
      const stream = Readable.from([1]);
      await stream[Symbol.asyncDispose]();
      return [stream.destroyed, stream.errored?.name]`,
  },
  {
    name: "the state of a stream is a bit field",
    code: program`return Object.keys(sink()._writableState).includes('ended')`,
    blocked: { by: "node-internals", reference: { result: false }, target: { result: true } },
  },
  {
    name: "finished and addAbortSignal take no web stream",
    code: program`
      return each(() => finished(new WritableStream(), () => {}),
        () => promises.finished(new ReadableStream()),
        () => addAbortSignal(AbortSignal.abort(), new ReadableStream()))`,
  },
]);
