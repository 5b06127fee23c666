import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith(
  "stream",
  "stream",
  "const { Readable, Writable, Duplex, Transform, PassThrough } = stream;",
);

export const stream = defineCases("node/stream", [
  {
    name: "a readable emits data, then end, then close",
    code: program`
      const seen = [];
      const r = new Readable({ read() { this.push('a'); this.push(null) } });
      for (const name of ['data', 'end', 'close']) r.on(name, (chunk) => seen.push(\`\${name} \${chunk}\`));
      await stream.promises.finished(r);
      return [seen, r.readableEnded, r.destroyed]`,
  },
  {
    name: "a paused readable is read by size",
    code: program`
      const r = new Readable({ read() {} });
      r.push('abcdef');
      r.pause();
      const first = r.read(2).toString();
      r.unshift(Buffer.from('X'));
      r.setEncoding('hex');
      return [first, r.isPaused(), r.read(), r.read(), r.resume().isPaused(),
        r.readableHighWaterMark]`,
  },
  {
    name: "Readable.from iterates",
    code: program`
      async function* numbers() { yield 1; yield 2 } const seen = [];
      for await (const n of Readable.from(numbers())) seen.push(n);
      for await (const n of Readable.from('whole').iterator({ destroyOnReturn: false })) seen.push(n);
      return each(() => seen, () => Readable.from(1))`,
  },
  {
    name: "a readable's operators",
    code: program`
      const n = () => Readable.from([1, 2, 3, 4]);
      const seen = [];
      await n().forEach((x) => seen.push(x));
      return Promise.all([seen, n().map(async (x) => x * 2, { concurrency: 2 }).filter((x) => x > 2).drop(1).take(1).toArray(), n().flatMap((x) => [x, -x]).toArray(), n().asIndexedPairs().toArray(), n().reduce((a, b) => a + b), n().some((x) => x > 3), n().every((x) => x > 3), n().find((x) => x > 1)])`,
  },
  {
    name: "a writable signals backpressure",
    code: program`
      const seen = [];
      const w = new Writable({ highWaterMark: 2, write(chunk, encoding, done) { seen.push(\`\${chunk} \${encoding}\`); setTimeout(done) }, final(done) { seen.push('final'); done() } });
      w.setDefaultEncoding('hex');
      seen.push(w.write('61'), w.write('bc', 'utf8'));
      await new Promise((r) => w.once('drain', r));
      await new Promise((r) => w.end('64', r));
      return [seen, w.writableFinished]`,
  },
  {
    name: "cork gathers writes",
    code: program`
      const seen = [];
      const w = new Writable({ writev(chunks, done) { seen.push(chunks.map(({ chunk }) => \`\${chunk}\`)); done() } });
      w.cork();
      w.write('a');
      w.write('b');
      w.uncork();
      return seen`,
  },
  {
    name: "a writable's errors",
    code: program`
      const fresh = () => new Writable({ write: (c, e, done) => done() }).on('error',
        () => {});
      const failure = (w, chunk) => new Promise((_, reject) => w.write(chunk, reject));
      return each(() => fresh().write(null), () => fresh().write(1), () => failure(fresh().end(), 'a'),
        () => failure(fresh().destroy(), 'a'), () => new Writable().write('a'),
        () => new Promise((_, reject) => new Writable().on('error', reject).pipe(fresh())))`,
  },
  {
    name: "pipe and unpipe",
    code: program`
      const [source, kept, dropped] = [Readable.from(['a', 'b']), new PassThrough(),
        new PassThrough()];
      source.pipe(kept);
      source.pipe(dropped);
      source.unpipe(dropped);
      return [(await kept.toArray()).join(''), dropped.readableLength]`,
  },
  {
    name: "a transform splits lines",
    code: program`
      let rest = '';
      const lines = new Transform({ readableObjectMode: true, transform(chunk, encoding, done) { const parts = (rest + chunk).split('\n'); rest = parts.pop(); parts.forEach((line) => this.push(line)); done() }, flush: (done) => done(null, rest) });
      return Readable.from(['a\nb', 'c\nd']).pipe(lines).toArray()`,
  },
  {
    name: "pipeline takes generators and gives the last value",
    code: program`
      const { pipeline } = await import('node:stream/promises');
      return pipeline(Readable.from(['a', 'b']), async function* (source) { for await (const x of source) yield x.toUpperCase() },
        (source) => Array.fromAsync(source))`,
  },
  {
    name: "pipeline destroys every stream on failure",
    code: program`
      const parts = [new PassThrough(), new Transform({ transform: (c, e, done) => done(new Error('broken')) }),
        new PassThrough()];
      parts[0].write('a');
      const error = await new Promise((r) => stream.pipeline(...parts, r));
      return [error.message, parts.map(stream.isDestroyed), stream.isErrored(parts[1])]`,
  },
  {
    name: "a signal aborts a stream",
    code: program`
      const signal = AbortSignal.timeout(1);
      return each(() => stream.promises.pipeline(new PassThrough(), new PassThrough(), { signal }),
        () => stream.addAbortSignal(signal, new PassThrough()).toArray())`,
  },
  {
    name: "finished reports a premature close",
    code: program`
      const p = new PassThrough();
      const closed = new Promise((r) => stream.finished(p, r));
      p.destroy();
      const other = new PassThrough().on('error', () => {});
      stream.destroy(other);
      const { code, message } = await closed;
      return [code, message, other.errored?.name]`,
  },
  {
    name: "compose and Duplex.from",
    code: program`
      const upper = () => new Transform({ transform: (chunk, e, done) => done(null, String(chunk).toUpperCase()) });
      const both = upper();
      const streams = [stream.compose(new PassThrough(), upper()).end('a'), Readable.from(['b']).compose(upper()),
        Duplex.from({ writable: both, readable: both }).end('c')];
      return (await Promise.all(streams.map((s) => s.toArray()))).map(String)`,
  },
  {
    name: "duplexPair joins two streams",
    code: program`
      const [a, b] = stream.duplexPair();
      a.end('to b');
      b.end('to a');
      return (await Promise.all([a.toArray(), b.toArray()])).map(String)`,
  },
  {
    name: "a duplex has two sides",
    code: program`
      const seen = [];
      const d = new Duplex({ read() { this.push(null) }, write: (chunk, e, done) => done(void seen.push(\`\${chunk}\`)) });
      const before = [stream.isReadable(d), stream.isWritable(d), stream.isDisturbed(d),
        d instanceof Writable];
      d.end('w').resume();
      await stream.promises.finished(d);
      return [before, seen, stream.isReadable(d), stream.isDisturbed(d)]`,
  },
  {
    name: "the default high-water marks",
    code: program`
      const before = [stream.getDefaultHighWaterMark(false), stream.getDefaultHighWaterMark(true)];
      stream.setDefaultHighWaterMark(true, 3);
      return [before, new Readable({ objectMode: true }).readableHighWaterMark]`,
  },
  {
    name: "an old-style stream pipes and can be wrapped",
    code: program`
      const old = () => { const s = new stream.Stream(); setTimeout(() => { s.emit('data', 'x'); s.emit('end') }); return s };
      const results = [old().pipe(new PassThrough()), new Readable().wrap(old()),
        Readable.wrap(old())].map((s) => s.toArray());
      return (await Promise.all(results)).map(String)`,
  },
  {
    name: "a readable's listeners steer its flow",
    code: program`
      const r = new Readable({ read() {} });
      const f = () => {};
      const flowing = [r.readableFlowing];
      r.addListener('data', f);
      flowing.push(r.readableFlowing);
      r.off('data', f).removeListener('readable', f).removeAllListeners('readable');
      return [flowing, new Readable.ReadableState({}, r, false).length, new Writable.WritableState({}, r, false).getBuffer()]`,
  },
  {
    name: "a web stream becomes a readable",
    code: program`
      const failing = new ReadableStream({ pull: (c) => c.error(new Error('source')) });
      return each(() => Readable.fromWeb(new Response('héllo').body, { encoding: 'utf8' }).toArray(),
        () => Readable.fromWeb(failing).toArray(), () => Readable.fromWeb({}))`,
  },
  {
    name: "a readable becomes a web stream",
    code: program`
      const failing = new Readable({ read() { this.destroy(new Error('source')) } });
      return each(() => new Response(Readable.toWeb(Readable.from([Buffer.from('a'), Buffer.from('b')]))).text(),
        () => Readable.toWeb(failing).getReader().read(), () => Readable.toWeb({}))`,
  },
  {
    name: "writables convert both ways",
    code: program`
      const seen = [];
      const sink = new WritableStream({ write: (chunk) => void seen.push(\`\${chunk}\`), close: () => void seen.push('closed') });
      await stream.promises.pipeline(Readable.from(['a', 'b']), Writable.fromWeb(sink));
      await new Blob(['c']).stream().pipeTo(Writable.toWeb(new Writable({ write: (chunk, e, done) => done(void seen.push(\`\${chunk}\`)) })));
      return seen`,
  },
  {
    name: "duplexes convert both ways",
    code: program`
      const text = await new Response(new Blob(['a']).stream().pipeThrough(Duplex.toWeb(new PassThrough()))).text();
      return [text, String(await Duplex.fromWeb(new TransformStream()).end('b').toArray())]`,
  },
  {
    name: "consumers collect a stream",
    code: program`
      const c = await import('node:stream/consumers');
      const source = () => Readable.from([Buffer.from('["'), Buffer.of(0xc3), Buffer.of(0xa9), '"]']);
      return [await c.text(source()), await c.json(source()), hex(await c.buffer(source())),
        hex(await c.arrayBuffer(new Blob(['w']).stream())), (await c.blob(source())).size]`,
  },
  {
    name: "stream/web and the old module names",
    code: program`
      const web = await import('node:stream/web');
      const old = await Promise.all(['readable', 'writable', 'duplex', 'transform', 'passthrough'].map((name) => import('node:_stream_' + name)));
      return [Object.keys(web.default).sort().map((name) => web[name] === globalThis[name]),
        old.map((m) => Object.keys(m))]`,
  },
  {
    name: "disposing of a stream destroys it",
    code: program`
      const all = [new Readable({ read() {} }), new Writable(), new PassThrough()];
      for (const s of all) await s[Symbol.asyncDispose]();
      return [all.map((s) => [s.destroyed, s.errored?.name]), await attempt((await import('node:_stream_readable')).from)]`,
  },
  {
    name: "errors show the value that was refused",
    code: program`
      return each(() => Readable.from(() => 1), () => new PassThrough().write(() => 1),
        () => new PassThrough().write('a', {}), () => new Readable({ highWaterMark: [1] }), () => stream.pipeline([1], () => {}))`,
  },
]);
