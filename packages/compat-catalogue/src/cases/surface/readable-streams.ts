import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const readableStreams = defineCases("surface/streams", [
  {
    name: "chunks are read in order, then the end",
    code: program`const r = new ReadableStream({ start(c) { c.enqueue('a'); c.enqueue(); c.close() } }).getReader(); return [await r.read(), await r.read(), await r.read(), await r.closed]`,
  },
  {
    name: "start runs at once and pull fills the queue",
    code: program`
      const seen = []; const source = { start() { seen.push(this === source) }, pull(c) { seen.push(c.desiredSize); c.enqueue(1) } };
      new ReadableStream(source, { highWaterMark: 3 }); seen.push('made'); await scheduler.wait(1); return seen`,
  },
  {
    name: "with no high-water mark, only a read pulls",
    code: program`let n = 0; const r = new ReadableStream({ pull: (c) => c.enqueue(++n) }, { highWaterMark: 0 }).getReader(); await scheduler.wait(1); return [n, await r.read(), await r.read(), n]`,
  },
  {
    name: "reading a queued chunk does not pull",
    code: program`let n = 0; const r = new ReadableStream({ pull: (c) => c.enqueue(++n) }).getReader(); await scheduler.wait(1); await r.read(); await scheduler.wait(1); return n`,
  },
  {
    name: "a pull that is still running is not called again",
    code: program`let running = 0, most = 0; const s = new ReadableStream({ async pull(c) { most = Math.max(most, ++running); await scheduler.wait(1); running--; c.enqueue(1) } }); const r = s.getReader(); await Promise.all([r.read(), r.read(), r.read()]); await r.cancel(); return most`,
  },
  {
    name: "a size function sets the desired size",
    code: program`const seen = []; new ReadableStream({ start(c) { for (const chunk of ['ab', 'cdef']) { c.enqueue(chunk); seen.push(c.desiredSize) } c.close(); seen.push(c.desiredSize) } }, { highWaterMark: 5, size: (s) => s.length }); return seen`,
  },
  {
    name: "a chunk of size zero is dropped",
    code: program`const s = new ReadableStream({ start(c) { c.enqueue(''); c.enqueue('a'); c.close() } }, { size: (text) => text.length }); return Array.fromAsync(s)`,
  },
  {
    name: "a bad size errors the stream",
    code: program`return Promise.all([-1, NaN, undefined].map((size) => attempt(() => new ReadableStream({ start: (c) => c.enqueue(1) }, { size: () => size }).getReader().read())))`,
  },
  {
    name: "an error discards the queue",
    code: program`let c; const r = new ReadableStream({ start: (x) => (c = x) }).getReader(); c.enqueue(1); c.error(new RangeError('e')); return [await attempt(() => r.read()), await attempt(() => r.closed), await attempt(() => r.cancel()), c.desiredSize]`,
  },
  {
    name: "a source that throws errors the stream",
    code: program`return Promise.all(['start', 'pull'].map((name) => attempt(() => new ReadableStream({ [name]() { throw new Error(name) } }).getReader().read())))`,
  },
  {
    name: "a closed controller refuses more",
    code: outcomes(
      ["c.enqueue(1)", "c.close()", "c.error(1)", "c.error()"],
      "let c; new ReadableStream({ start: (x) => (c = x) }); c.close();",
    ),
  },
  {
    name: "cancel reaches the source and ends pending reads",
    code: program`let reason; const r = new ReadableStream({ cancel: (x) => (reason = x) }).getReader(), read = r.read(); return [await r.cancel('why'), reason, await read, await attempt(() => new ReadableStream({ cancel() { throw new Error('c') } }).cancel())]`,
  },
  {
    name: "a locked stream refuses everything else",
    code: outcomes(
      [
        "s.locked",
        "s.getReader()",
        "s.cancel()",
        "s.tee()",
        "s.values()",
        "s.pipeTo(new WritableStream())",
        "s.pipeThrough(new TransformStream())",
      ],
      "const s = new ReadableStream(); new ReadableStreamDefaultReader(s);",
    ),
  },
  {
    name: "releasing a reader rejects what it awaits",
    code: program`const s = new ReadableStream(), r = s.getReader(), read = r.read(); r.releaseLock(); r.releaseLock(); return [s.locked, await attempt(() => read), await attempt(() => r.closed), await attempt(() => r.read()), await attempt(() => r.cancel())]`,
  },
  {
    name: "for await reads to the end and unlocks",
    code: program`const s = ReadableStream.from([1, 2]), seen = []; for await (const chunk of s) seen.push(chunk); return [seen, s.locked]`,
  },
  {
    name: "leaving a loop cancels, unless prevented",
    code: program`return Promise.all([false, true].map(async (preventCancel) => { let cancelled = false; const s = new ReadableStream({ pull: (c) => c.enqueue(1), cancel: () => (cancelled = true) }); for await (const _ of s.values({ preventCancel })) break; return [cancelled, s.locked] }))`,
  },
  {
    name: "an iterator's calls take turns",
    code: program`const i = ReadableStream.from('ab').values(); return [await Promise.all([i.next(), i.next(), i.next(), i.next()]), await new ReadableStream().values().return(3), String(i)]`,
  },
  {
    name: "an error ends a loop",
    code: program`const s = new ReadableStream({ pull() { throw new Error('e') } }), i = s.values(); return [await attempt(() => i.next()), s.locked, await attempt(() => i.next())]`,
  },
  {
    name: "from follows a generator and returns it on cancel",
    code: program`const seen = []; async function* numbers() { try { for (let n = 0; ; n++) { seen.push(n); yield n } } finally { seen.push('end') } } const r = ReadableStream.from(numbers()).getReader(); await r.read(); await r.read(); await r.cancel(); return seen`,
  },
  {
    name: "from awaits promises and passes on errors",
    code: program`return [await Array.fromAsync(ReadableStream.from([Promise.resolve(1), 2])), await attempt(() => Array.fromAsync(ReadableStream.from((function* () { throw new Error('g') })())))]`,
  },
  {
    name: "both branches of a tee see the same chunks",
    code: program`const chunk = {}, s = ReadableStream.from([chunk, 2]), [a, b] = await Promise.all(s.tee().map((t) => Array.fromAsync(t))); return [a, a[0] === b[0], s.locked]`,
  },
  {
    name: "a tee's source hears only the last cancellation",
    code: program`const seen = [], [a, b] = new ReadableStream({ cancel: (r) => seen.push(r) }).tee(); await a.cancel('a'); seen.push('between'); await b.cancel('b'); return seen`,
  },
  {
    name: "the fuller branch of a tee sets the desired size",
    code: program`let c; const [a] = new ReadableStream({ start: (x) => (c = x) }).tee(); c.enqueue(1); c.enqueue(2); await a.getReader().read(); return c.desiredSize`,
  },
  {
    name: "bad arguments to a readable stream",
    code: outcomes([
      "new ReadableStream(1)",
      "new ReadableStream({}, 1)",
      "new ReadableStream({ pull: null })",
      "new ReadableStream({ type: 'x' })",
      "new ReadableStream({}, { size: 1 })",
      "new ReadableStream({}, { highWaterMark: -1 })",
      "new ReadableStream({}, { highWaterMark: Infinity })",
      "new ReadableStream().getReader({ mode: 'x' })",
      "new ReadableStream().getReader({ mode: 'byob' })",
      "new ReadableStream().values(1)",
      "ReadableStream.from({})",
      "new ReadableStreamDefaultReader({})",
    ]),
  },
  {
    name: "the queuing strategies",
    code: outcomes(
      [
        "count.highWaterMark",
        "count.size()",
        "bytes.size(new Uint16Array(2))",
        "bytes.size({ byteLength: 3 })",
        "bytes.size('a')",
        "new CountQueuingStrategy()",
        "new WritableStream({}, bytes).getWriter().desiredSize",
      ],
      "const count = new CountQueuingStrategy({ highWaterMark: '2' }), bytes = new ByteLengthQueuingStrategy({ highWaterMark: 8 });",
    ),
  },
]);
