import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const writableStreams = defineCases("surface/streams", [
  {
    name: "a sink gets one write at a time, then the close",
    code: program`const seen = [], w = new WritableStream({ start: () => seen.push('start'), async write(chunk) { seen.push(chunk); await scheduler.wait(1); seen.push('done') }, close: () => seen.push('close') }).getWriter(); w.write(1); w.write(2); await w.close(); return [seen, await w.closed]`,
  },
  {
    name: "ready follows backpressure",
    code: program`const w = new WritableStream({ write: () => scheduler.wait(1) }, { highWaterMark: 2 }).getWriter(), sizes = []; for (let n = 0; n < 3; n++) { w.write(n); sizes.push(w.desiredSize) } await w.ready; return [sizes, w.desiredSize]`,
  },
  {
    name: "a failed write errors the stream",
    code: program`const w = new WritableStream({ write() { throw new Error('w') } }).getWriter(); return [...await Promise.all([w.write(1), w.write(2), w.closed].map((p) => attempt(() => p))), w.desiredSize, await attempt(() => w.close())]`,
  },
  {
    name: "abort waits for the write in flight and drops the rest",
    code: program`const seen = [], w = new WritableStream({ async write(chunk) { await scheduler.wait(2); seen.push(chunk) }, abort: (r) => seen.push(String(r)) }).getWriter(); const writes = [w.write(1), w.write(2)].map((p) => attempt(() => p)); await w.abort(new Error('stop')); return [seen, await Promise.all(writes)]`,
  },
  {
    name: "the controller's signal follows an abort",
    code: program`let c; const s = new WritableStream({ start: (x) => (c = x) }), seen = []; c.signal.onabort = () => seen.push(c.signal.reason); await s.abort('why'); return seen`,
  },
  {
    name: "the controller can error the stream",
    code: program`const w = new WritableStream({ write: (_, c) => c.error(new Error('c')) }).getWriter(); return [await attempt(() => w.write(1)), await attempt(() => w.closed), await attempt(() => w.ready)]`,
  },
  {
    name: "writing or closing after a close",
    code: program`const s = new WritableStream({ close: () => scheduler.wait(1) }), w = new WritableStreamDefaultWriter(s), closing = w.close(); const during = await Promise.all([attempt(() => w.write(1)), attempt(() => w.close())]); await closing; return [during, await attempt(() => w.write(1)), await attempt(() => w.close()), w.desiredSize]`,
  },
  {
    name: "a failed close errors the stream",
    code: program`const s = new WritableStream({ close() { throw new Error('c') } }); return [await attempt(() => s.close()), await attempt(() => s.getWriter().closed)]`,
  },
  {
    name: "a locked writable refuses everything else",
    code: outcomes(
      [
        "s.locked",
        "s.getWriter()",
        "s.close()",
        "s.abort()",
        "new ReadableStream().pipeTo(s)",
        "new ReadableStream().pipeThrough({ readable: new ReadableStream(), writable: s })",
      ],
      "const s = new WritableStream(); s.getWriter();",
    ),
  },
  {
    name: "a released writer can do nothing",
    code: outcomes(
      ["s.locked", "w.write(1)", "w.close()", "w.abort()", "w.desiredSize", "w.closed", "w.ready"],
      "const s = new WritableStream(), w = s.getWriter(); w.releaseLock();",
    ),
  },
  {
    name: "bad arguments to a writable stream",
    code: outcomes([
      "new WritableStream(1)",
      "new WritableStream({ write: 1 })",
      "new WritableStream({}, { highWaterMark: NaN })",
      "new WritableStream({ type: 'x' }).locked",
      "new WritableStreamDefaultWriter({})",
    ]),
  },
  {
    name: "a pipe writes everything, closes and unlocks",
    code: program`const seen = [], from = ReadableStream.from([1, 2]), to = new WritableStream({ write: (c) => seen.push(c), close: () => seen.push('close') }), done = from.pipeTo(to), during = [from.locked, to.locked]; await done; return [seen, during, from.locked, to.locked]`,
  },
  {
    name: "preventClose lets two sources share a sink",
    code: program`const seen = [], to = new WritableStream({ write: (c) => seen.push(c) }); for (const text of ['ab', 'c']) await ReadableStream.from(text).pipeTo(to, { preventClose: true }); return seen`,
  },
  {
    name: "a source's error aborts the sink, unless prevented",
    code: program`return Promise.all([false, true].map(async (preventAbort) => { let reason; const outcome = await attempt(() => new ReadableStream({ pull() { throw new Error('s') } }).pipeTo(new WritableStream({ abort: (r) => (reason = r.message) }), { preventAbort })); return [outcome, reason] }))`,
  },
  {
    name: "a sink's error cancels the source, unless prevented",
    code: program`return Promise.all([false, true].map(async (preventCancel) => { let reason; const from = new ReadableStream({ pull: (c) => c.enqueue(1), cancel: (r) => (reason = r.message) }); return [await attempt(() => from.pipeTo(new WritableStream({ write() { throw new Error('w') } }), { preventCancel })), reason, from.locked] }))`,
  },
  {
    name: "a signal stops a pipe at both ends",
    code: program`const c = new AbortController(), seen = []; const from = new ReadableStream({ pull: (x) => x.enqueue(1), cancel: (r) => seen.push('cancel ' + r.name) }), to = new WritableStream({ write: () => c.abort(), abort: (r) => seen.push('abort ' + r.name) }); return [await attempt(() => from.pipeTo(to, { signal: c.signal })), seen]`,
  },
  {
    name: "a pipe to a closed sink",
    code: program`const to = new WritableStream(); await to.close(); return attempt(() => new ReadableStream().pipeTo(to))`,
  },
  {
    name: "a body pipes through an identity stream",
    code: program`const text = 'é'.repeat(9000); return [await new Response(new Response(text).body.pipeThrough(new IdentityTransformStream())).text() === text, await attempt(() => new Response(ReadableStream.from(['a', utf8('b')]).pipeThrough(new IdentityTransformStream())).text())]`,
  },
  {
    name: "a pipe into an identity stream refuses other values",
    code: program`const { readable, writable } = new IdentityTransformStream(); return Promise.all([attempt(() => ReadableStream.from([1]).pipeTo(writable)), attempt(() => new Response(readable).text())])`,
  },
  {
    name: "bad arguments to pipes",
    code: outcomes(
      [
        "s.pipeTo(1)",
        "s.pipeTo(new WritableStream(), 1)",
        "s.pipeTo(new WritableStream(), { signal: 1 })",
        "s.pipeThrough(1)",
        "s.pipeThrough({})",
        "s.pipeThrough({ readable: s })",
      ],
      "const s = new ReadableStream();",
    ),
  },
]);
