import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("channels", "diagnostics_channel", "const hooks = await import('node:async_hooks');");

export const diagnostics = defineCases("node/diagnostics", [
  {
    name: "a channel publishes to its subscribers",
    code: program`
      const seen = [];
      const f = (...args) => seen.push(args);
      const c = channels.channel('c');
      channels.subscribe('c', f);
      c.subscribe(f);
      c.publish(1);
      const had = [c.hasSubscribers(), channels.hasSubscribers('c')];
      channels.unsubscribe('c', f);
      c.unsubscribe(f);
      c.publish(2);
      return [seen, had, c.hasSubscribers(), c.name, c === channels.channel('c')]`,
  },
  {
    name: "channels refuse misuse",
    code: program`
      const c = channels.channel('c');
      return each(() => new channels.Channel(), () => new channels.TracingChannel(),
        () => c.subscribe(1), () => channels.subscribe('c'), () => c.publish(),
        () => c.bindStore({}), () => channels.tracingChannel({}))`,
  },
  {
    name: "runStores enters the bound stores",
    code: program`
      const [c, storage] = [channels.channel('c'), new hooks.AsyncLocalStorage()];
      c.bindStore(storage, (message) => message + 1);
      const bound = c.runStores(1, (x) => [storage.getStore(), x], null, 'argument');
      c.unbindStore(storage);
      return [bound, c.runStores(1, () => storage.getStore())]`,
  },
  {
    name: "a tracing channel reports each phase",
    code: program`
      const t = channels.tracingChannel('t');
      const seen = [];
      const all = Object.fromEntries(['start', 'end', 'asyncStart', 'asyncEnd', 'error'].map((phase) => [phase, (context) => seen.push(\`\${phase} \${context.result ?? context.error}\`)]));
      t.subscribe(all);
      const results = await each(() => t.traceSync((x) => x, {}, null, 1), () => t.traceSync(() => { throw new Error('sync') }),
        () => t.tracePromise(async () => 2), () => t.tracePromise(() => Promise.reject(new Error('async'))),
        () => new Promise((r) => t.traceCallback((done) => setTimeout(done, 0, null, 3), 0, {}, null, (e, v) => r(v))),
        () => t.hasSubscribers());
      t.unsubscribe(all);
      return [results, seen, t.start.name]`,
  },
  {
    name: "AsyncLocalStorage follows synchronous calls",
    code: program`
      const s = new hooks.AsyncLocalStorage({ name: 'n', defaultValue: 'none' });
      return [s.run(1, (x) => [s.getStore(), s.run(2, () => s.getStore()), s.exit(() => s.getStore()), x], 'argument'),
        s.getStore(), s.name]`,
  },
  {
    name: "a snapshot or a bound function carries the context",
    code: program`
      const s = new hooks.AsyncLocalStorage();
      const get = () => s.getStore();
      const [snapshot, resource, ...bound] = s.run('kept', () => [hooks.AsyncLocalStorage.snapshot(), new hooks.AsyncResource('r'), hooks.AsyncLocalStorage.bind(get), hooks.AsyncResource.bind(get)]);
      await null;
      return [snapshot(get), resource.runInAsyncScope(get), resource.bind(get)(),
        bound.map((f) => f()), get()]`,
  },
  {
    name: "the hooks are inert",
    code: program`
      const resource = new hooks.AsyncResource('r');
      const s = new hooks.AsyncLocalStorage();
      return each(() => [hooks.executionAsyncId(), hooks.triggerAsyncId(), { ...hooks.executionAsyncResource() }, typeof hooks.createHook({}).enable().disable()],
        () => [resource.asyncId(), resource.triggerAsyncId(), resource.emitDestroy(), hooks.asyncWrapProviders],
        () => s.enterWith(1), () => s.disable())`,
  },
  {
    name: "context across await says why it is lost",
    code: program`
      const s = new hooks.AsyncLocalStorage();
      return s.run('kept', async () => { await null; return s.getStore() })`,
    blocked: {
      by: "async-context",
      reference: { result: "kept" },
      target: { error: /cannot follow a program across `await`/ },
    },
  },
]);
