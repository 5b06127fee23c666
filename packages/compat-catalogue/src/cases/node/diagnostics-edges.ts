import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const dc = await import('node:diagnostics_channel');
  const { AsyncLocalStorage } = await import('node:async_hooks');
  const timers = await import('node:timers');
  const log = [];
  const traced = () => { const channel = dc.tracingChannel('job'); channel.subscribe(Object.fromEntries(['start', 'end', 'asyncStart', 'asyncEnd', 'error'].map((name) => [name, () => log.push(name)]))); return channel };`);

export const diagnosticsEdges = defineCases("node/diagnostics", [
  {
    name: "a subscriber that leaves hears no more",
    code: program`
      const listener = (message, name) => log.push([message, name]); dc.subscribe('orders', listener); dc.channel('orders').publish(1); dc.unsubscribe('orders', listener); dc.channel('orders').publish(2);
      return log`,
  },
  {
    name: "a subscriber is added once",
    code: program`
      const listener = (message) => log.push(message); dc.subscribe('orders', listener); dc.subscribe('orders', listener); dc.channel('orders').publish(1);
      return log`,
  },
  {
    name: "a subscriber's error reaches the publisher",
    code: program`
      return each(() => dc.subscribe('orders', () => { throw new Error('loud') }),
        () => dc.channel('orders').publish(1))`,
  },
  {
    name: "a bound store follows an await",
    code: program`
      const storage = new AsyncLocalStorage(); dc.channel('orders').bindStore(storage, (id) => ({ id }));
      return dc.channel('orders').runStores(7, async () => { await scheduler.wait(1); return storage.getStore() })`,
  },
  {
    name: "a traced function that throws",
    code: program`return [await attempt(() => traced().traceSync(() => { throw new Error('loud') })), log]`,
  },
  {
    name: "a traced promise that rejects",
    code: program`
      return [await attempt(() => traced().tracePromise(() => Promise.reject(new Error('late')))), log]`,
  },
  {
    name: "a traced promise leaves its result in the context",
    code: program`const context = {}; await traced().tracePromise(async () => 5, context); return [context, log]`,
  },
  {
    name: "a closed timer does not fire",
    code: program`
      const timer = timers.setTimeout(() => log.push('fired'), 1).close();
      await scheduler.wait(5);
      return [log, timer.hasRef()]`,
  },
  {
    name: "a timer that has fired can be refreshed",
    code: program`
      const timer = timers.setTimeout(() => log.push('fired'), 1);
      await scheduler.wait(5); timer.refresh();
      await scheduler.wait(5);
      return log`,
  },
  {
    name: "a timer's number clears it",
    code: program`
      const timer = timers.setTimeout(() => log.push('fired'), 1); clearTimeout(+timer);
      await scheduler.wait(5);
      return log`,
  },
]);
