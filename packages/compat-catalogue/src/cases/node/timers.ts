import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("timers");

export const timers = defineCases("node/timers", [
  {
    name: "a timeout is an object",
    code: program`
      const seen = [];
      const t = timers.setTimeout((x) => seen.push(x), 1, 'ran');
      const state = [t instanceof timers.Timeout, t.hasRef(), t.unref().hasRef(),
        t.ref().hasRef(), typeof +t];
      await timers.promises.setTimeout(5);
      t.refresh();
      await timers.promises.setTimeout(5);
      timers.active(t);
      await timers.promises.setTimeout(5);
      return [state, seen]`,
  },
  {
    name: "every way to cancel a timer",
    code: program`
      const seen = [];
      const start = () => timers.setTimeout(() => seen.push('ran'), 1);
      timers.clearTimeout(start());
      timers.clearTimeout(+start());
      timers.unenroll(start());
      start().close();
      start()[Symbol.dispose]();
      new timers.Timeout(() => seen.push('ran')).close();
      timers.clearImmediate(timers.setImmediate(() => seen.push('ran')));
      await timers.promises.setTimeout(5);
      return seen`,
  },
  {
    name: "an interval repeats until cleared",
    code: program`
      let count = 0;
      await new Promise((done) => { const t = timers.setInterval(() => { if (++count === 3) { timers.clearInterval(t); done() } }, 1) });
      return each(() => count, () => timers.setTimeout('code'), () => timers.enroll({}, 1))`,
  },
  {
    name: "timers/promises resolve with a value",
    code: program`
      const p = await import('node:timers/promises');
      return Promise.all([p.setTimeout(2, 'a'), p.setImmediate('b'), p.scheduler.wait(1), p.scheduler.yield()])`,
  },
  {
    name: "timers/promises can be aborted",
    code: program`
      const p = timers.promises;
      const cause = (promise) => promise.catch((e) => [e.name, e.code, e.cause?.name ?? e.cause]);
      return each(() => cause(p.setTimeout(1000, 1, { signal: AbortSignal.timeout(1) })),
        () => cause(p.setImmediate(1, { signal: AbortSignal.abort('why') })),
        () => p.setTimeout('1'), () => p.setTimeout(1, 1, { signal: 1 }))`,
  },
  {
    name: "setInterval is an async iterator",
    code: program`
      const seen = [];
      const controller = new AbortController();
      const end = await attempt(async () => { for await (const tick of timers.promises.setInterval(1, 'tick', { signal: controller.signal })) if (seen.push(tick) === 2) controller.abort() });
      return [seen.slice(0, 2), end]`,
  },
  {
    name: "leaving the loop stops an interval",
    code: program`
      const { setInterval } = await import('node:timers/promises');
      for await (const tick of setInterval(1, 'tick')) return tick`,
  },
]);
