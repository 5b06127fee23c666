import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const { AsyncLocalStorage, AsyncResource } = await import('node:async_hooks');
  const storage = new AsyncLocalStorage();
  const store = () => storage.getStore();`);

export const asyncContext = defineCases("node/diagnostics", [
  {
    name: "a store follows an awaited timer",
    code: program`return storage.run('a', async () => { await scheduler.wait(1); return store() })`,
  },
  {
    name: "a store follows an awaited tool",
    code: program`return storage.run('a', async () => [await codemode.add({ a: 1, b: 2 }), store()])`,
  },
  {
    name: "a store follows then, catch and finally",
    code: program`
      const seen = [];
      await storage.run('a', () => Promise.reject(0).catch(() => seen.push(store())).then(() => seen.push(store())).finally(() => seen.push(store())));
      return seen`,
  },
  {
    name: "a store follows work that run does not return",
    code: program`
      return new Promise((resolve) => storage.run('a', () => { scheduler.wait(1).then(() => resolve(store())) }))`,
  },
  {
    name: "a store follows an await inside a timer",
    code: program`
      return new Promise((resolve) => storage.run('a', () => { setTimeout(async () => { await scheduler.wait(1); resolve(store()) }, 1) }))`,
  },
  {
    name: "runs that interleave keep their own stores",
    code: program`
      return Promise.all([3, 1, 2].map((id) => storage.run(id, async () => { const seen = []; for (let step = 0; step < 3; step++) { await (step % 2 ? Promise.resolve() : scheduler.wait(id)); seen.push(store()) } return seen })))`,
  },
  {
    name: "those who await one promise keep their own stores",
    code: program`
      const shared = scheduler.wait(1);
      const read = async () => { await shared; return store() };
      return Promise.all([storage.run('a', read), read(), storage.run('b', read)])`,
  },
  {
    name: "the store is gone after an awaited run",
    code: program`await storage.run('a', () => scheduler.wait(1)); return [store()]`,
  },
  {
    name: "the one who resolves a promise does not lend its store",
    code: program`
      const { promise, resolve } = Promise.withResolvers();
      const waiting = promise.then(() => [store()]); storage.run('a', resolve);
      return waiting`,
  },
  {
    name: "nested runs and two storages across awaits",
    code: program`
      const other = new AsyncLocalStorage();
      return storage.run('outer', () => other.run(1, async () => { const inner = await storage.run('inner', async () => { await scheduler.wait(1); return [store(), other.getStore()] }); return [inner, store()] }))`,
  },
  {
    name: "exit holds across an await",
    code: program`
      return storage.run('a', () => storage.exit(async () => { await scheduler.wait(1); return [store()] }))`,
  },
  {
    name: "a store follows a rejection into its catch block",
    code: program`
      return storage.run('a', async () => { try { await Promise.reject(0) } catch { return store() } })`,
  },
  {
    name: "a store follows Promise.all and a body",
    code: program`
      return storage.run('a', async () => { await Promise.all([new Response('x').text(), scheduler.wait(1)]); return store() })`,
  },
  {
    name: "a store reaches the error event of a microtask",
    code: program`
      return new Promise((resolve) => { addEventListener('error', () => resolve(store())); storage.run('a', () => queueMicrotask(() => { throw new Error('lost') })) })`,
  },
  {
    name: "a snapshot carries the store over any await",
    code: program`
      return storage.run('a', async () => { const restore = AsyncLocalStorage.snapshot(); await null; await null; return restore(store) })`,
  },
  {
    name: "a storage that has never run gives its default anywhere",
    code: program`
      return storage.run('a', async () => { const other = new AsyncLocalStorage({ defaultValue: 'none' }); await null; return other.getStore() })`,
  },
  {
    name: "a resource made after an await has its store",
    code: program`
      const resource = await storage.run('a', async () => { await scheduler.wait(1); return new AsyncResource('job') });
      return resource.runInAsyncScope(store)`,
  },
  {
    name: "promises keep their constructor",
    code: program`
      class Task extends Promise {} return [Promise.resolve().constructor === Promise, Task.resolve().then() instanceof Task, Object.keys(Promise.prototype)]`,
  },
  {
    name: "a store follows an await of a thenable",
    code: program`
      return each(async () => { return storage.run('a', async () => await { then: (resolve) => resolve(store()) }) })`,
    blocked: {
      by: "async-context",
      reference: { result: ["a"] },
      target: {
        result: [
          "Error undefined: AsyncLocalStorage cannot follow a program across `await` of something that is not a promise in this sandbox. Await Promise.resolve(value) instead, or keep the context with AsyncLocalStorage.snapshot().",
        ],
      },
    },
  },
  {
    name: "root code has no store after an await of a plain value",
    code: program`return storage.run('a', store); await null; await 0; return [store()]`,
  },
  {
    name: "a thenable that root code resolves is not taken for root code",
    code: program`
      let resume;
      const run = storage.run('a', async () => { await { then: (resolve) => { resume = resolve } }; return attempt(store) });
      await scheduler.wait(1); resume();
      return run`,
    blocked: {
      by: "async-context",
      reference: { result: "a" },
      target: {
        result:
          "Error: AsyncLocalStorage cannot follow a program across `await` of something that is not a promise in this sandbox. Await Promise.resolve(value) instead, or keep the context with AsyncLocalStorage.snapshot().",
      },
    },
  },
  {
    name: "work that outlives its run, on a thenable that root code resolves, keeps its store",
    code: program`
      let resume, work;
      storage.run('a', () => { work = (async () => { await { then: (resolve) => { resume = resolve } }; return store() ?? 'none' })() });
      await scheduler.wait(1); resume();
      return work`,
    blocked: { by: "async-context", reference: { result: "a" }, target: { result: "none" } },
  },
]);
