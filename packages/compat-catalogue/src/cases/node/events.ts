import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("events", "events", "const { EventEmitter } = events;");

export const events = defineCases("node/events", [
  {
    name: "listeners run in order with the emitter as this",
    code: program`
      const e = new EventEmitter();
      const seen = [];
      e.on('x', function (...args) { seen.push([this === e, args]) }).addListener('x',
        () => seen.push('second')).prependListener('x', () => seen.push('first'));
      return [e.emit('x', 1, 2), e.emit('y'), seen]`,
  },
  {
    name: "once fires once",
    code: program`
      const e = new EventEmitter();
      const seen = [];
      const f = (n) => seen.push(n);
      e.once('x', f).prependOnceListener('x', (n) => seen.push(-n));
      const before = [e.listeners('x')[1] === f, e.rawListeners('x')[1].listener === f,
        e.listenerCount('x', f)];
      e.emit('x', 1);
      e.emit('x', 2);
      return [before, seen, e.eventNames()]`,
  },
  {
    name: "removal during an emit takes effect after it",
    code: program`
      const e = new EventEmitter();
      const seen = [];
      const second = () => seen.push(2);
      e.on('x', () => { seen.push(1); e.off('x', second) }).on('x', second);
      e.emit('x');
      e.emit('x');
      return seen`,
  },
  {
    name: "newListener and removeListener are announced",
    code: program`
      const e = new EventEmitter();
      const seen = [];
      const f = () => {};
      e.on('removeListener', (name, l) => seen.push(['-', name, l === f])).on('newListener',
        (name, l) => seen.push(['+', name, l === f]));
      e.once('a', f).on('b', f).removeListener('a', f).removeAllListeners();
      return [seen, e.eventNames()]`,
  },
  {
    name: "an error with no listener is thrown",
    code: program`
      const e = new EventEmitter();
      e.on(events.errorMonitor, () => console.log('monitored'));
      return each(() => e.emit('error', new RangeError('r')), () => e.emit('error', { a: 1 }),
        () => e.emit('error'), () => e.on('x', 'not a function'))`,
  },
  {
    name: "too many listeners log a warning once",
    code: program`
      const e = new EventEmitter().setMaxListeners(1);
      for (let i = 0; i < 3; i++) e.on('x', () => {});
      return each(() => e.getMaxListeners(), () => e.setMaxListeners(-1), () => { EventEmitter.defaultMaxListeners = 3; return new EventEmitter().getMaxListeners() })`,
  },
  {
    name: "captureRejections turns a rejection into an error event",
    code: program`
      const e = new EventEmitter({ captureRejections: true });
      e.on('x', async () => { throw new Error('async') });
      e.emit('x');
      return (await events.once(e, 'error'))[0].message`,
  },
  {
    name: "it can be inherited the old way",
    code: program`
      function Old() { EventEmitter.call(this) } Object.setPrototypeOf(Old.prototype,
        EventEmitter.prototype);
      const mixed = Object.assign({}, EventEmitter.prototype);
      const bare = {};
      EventEmitter.init.call(bare);
      return [new Old().on('x', () => {}).emit('x'), mixed.on('x', () => {}).emit('x'),
        Object.keys(bare), events.default === EventEmitter]`,
  },
  {
    name: "events.once resolves, rejects and aborts",
    code: program`
      const e = new EventEmitter();
      const target = new EventTarget();
      const later = (f, promise) => (setTimeout(f), promise);
      return each(() => later(() => e.emit('x', 1, 2), events.once(e, 'x')),
        () => later(() => e.emit('error', new Error('no')), events.once(e, 'x')),
        () => events.once(e, 'x', { signal: AbortSignal.timeout(1) }), async () => (await later(() => target.dispatchEvent(new Event('t')), events.once(target, 't')))[0].type,
        () => e.eventNames(), () => events.once({}, 'x'))`,
  },
  {
    name: "events.on iterates until an error",
    code: program`
      const e = new EventEmitter();
      const seen = [];
      setTimeout(() => { e.emit('x', 1); e.emit('x', 2); e.emit('error', new Error('end')) });
      return [await attempt(async () => { for await (const args of events.on(e, 'x')) seen.push(args) }),
        seen, e.eventNames()]`,
  },
  {
    name: "the module's functions take emitters and targets",
    code: program`
      const [e, target] = [new EventEmitter().on('x', () => {}), new EventTarget()];
      events.setMaxListeners(4, e, target);
      return each(() => [events.getMaxListeners(e), events.getMaxListeners(target), events.listenerCount(e, 'x')],
        () => [events.getEventListeners(e, 'x').length, events.getEventListeners(target, 'x')],
        () => events.getEventListeners({}), () => events.setMaxListeners(1, {}))`,
  },
  {
    name: "addAbortListener can be disposed",
    code: program`
      const controller = new AbortController();
      const seen = [];
      events.addAbortListener(controller.signal, () => seen.push('kept'));
      events.addAbortListener(controller.signal, () => seen.push('dropped'))[Symbol.dispose]();
      controller.abort();
      return seen`,
  },
  {
    name: "async context follows timers and queued microtasks",
    code: program`
      const storage = new (await import('node:async_hooks')).AsyncLocalStorage();
      return Promise.all([setTimeout, queueMicrotask, setImmediate].map((later, n) =>
        new Promise((resolve) => storage.run(n, () => later(() => resolve(storage.getStore()))))))`,
  },
  {
    name: "EventEmitterAsyncResource emits in the context that made it",
    code: program`
      const { AsyncLocalStorage } = await import('node:async_hooks');
      const storage = new AsyncLocalStorage();
      const e = storage.run('made', () => new events.EventEmitterAsyncResource({ name: 'E' }));
      let seen;
      e.on('x', () => (seen = storage.getStore()));
      return [e.emit('x'), seen, e.asyncResource.eventEmitter === e]`,
  },
]);
