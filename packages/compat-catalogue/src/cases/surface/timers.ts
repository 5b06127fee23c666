import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const timers = defineCases("surface/timers", [
  {
    name: "timeouts fire by delay, after microtasks, with their arguments",
    code: program`
      const order = [];
      await new Promise((done) => {
        setTimeout(() => { order.push('b'); done() }, 20);
        setTimeout((x, y) => order.push(x + y), 0, 'a', '!');
        clearTimeout(setTimeout(() => order.push('no'), 0));
        queueMicrotask(() => order.push('m'));
      });
      return order`,
  },
  {
    name: "equal delays keep their order, with microtasks between",
    code: program`
      const order = [];
      for (const n of [1, 2, 3]) setTimeout(() => { order.push(n); Promise.resolve().then(() => order.push(-n)) }, 1);
      await scheduler.wait(30); return order`,
  },
  {
    name: "an interval repeats until it clears itself",
    code: program`
      let n = 0;
      await new Promise((done) => { const id = setInterval(() => { if (++n === 3) { clearInterval(id); done() } }, 2) });
      await scheduler.wait(15); return n`,
  },
  {
    name: "an interval survives its own errors",
    code: program`let n = 0; await new Promise((done) => setInterval(() => { if (++n === 3) done(); throw n }, 1)); return n`,
  },
  {
    name: "ids count from one and either function clears them",
    code: program`
      let fired = false; const ids = [setTimeout(() => (fired = true)), setInterval(() => (fired = true))];
      clearInterval(ids[0]); clearTimeout(String(ids[1])); await scheduler.wait(10); return [ids, fired]`,
  },
  {
    name: "an odd delay counts as none",
    code: program`
      const order = [];
      for (const delay of [undefined, NaN, -5, null, 'x', 0.9]) setTimeout(() => order.push(String(delay)), delay);
      await scheduler.wait(20); return order`,
  },
  {
    name: "a delay past 32 bits does not fire at once",
    code: program`let fired = false; setTimeout(() => (fired = true), 2 ** 31); setTimeout(() => (fired = true), Infinity); await scheduler.wait(20); return fired`,
  },
  {
    name: "a callback's receiver is the global object",
    code: program`return new Promise((done) => setTimeout(function () { done(this === globalThis) }))`,
  },
  {
    name: "a wait is never shorter than asked",
    code: program`const start = Date.now(); await scheduler.wait(25); return Date.now() - start >= 25`,
  },
  {
    name: "the ten-thousandth active timer is refused",
    code: program`await null; let n = 0; const error = await attempt(() => { for (;; n++) setTimeout(() => {}, 1e6) }); return [n, error]`,
  },
  {
    name: "a cleared timer frees its place",
    code: program`for (let n = 0; n < 12000; n++) clearTimeout(setTimeout(() => {}, 1e6)); return setTimeout(() => {})`,
  },
  {
    name: "bad arguments to timers",
    code: outcomes([
      "setTimeout('1')",
      "setInterval({})",
      "setTimeout(() => {}, 1n)",
      "clearTimeout()",
      "clearTimeout({})",
      "clearInterval(null)",
      "queueMicrotask(1)",
      "({ setTimeout }).setTimeout(() => {})",
      "new setTimeout(() => {})",
    ]),
  },
  {
    name: "an immediate runs with its arguments unless cleared or disposed",
    code: program`
      const ran = []; setImmediate((a, b) => ran.push(a + b), 1, 2);
      clearImmediate(setImmediate(() => ran.push('cleared'))); setImmediate(() => ran.push('disposed'))[Symbol.dispose]();
      await scheduler.wait(10); return ran`,
  },
  {
    name: "an immediate's handle",
    code: outcomes(
      [
        "String(handle)",
        "handle.ref()",
        "handle.hasRef()",
        "handle.unref()",
        "clearImmediate(1)",
        "clearImmediate(null)",
        "setImmediate(1)",
        "new handle.constructor()",
      ],
      "const handle = setImmediate(() => {});",
    ),
  },
  {
    name: "an immediate takes its turn among timeouts",
    code: program`const order = []; setTimeout(() => order.push(1)); setImmediate(() => order.push(2)); setTimeout(() => order.push(3)); await scheduler.wait(10); return order`,
  },
  {
    name: "microtasks interleave with promise jobs",
    code: program`const order = []; Promise.resolve().then(() => order.push(1)); queueMicrotask(() => order.push(2)); Promise.resolve().then(() => order.push(3)); await scheduler.wait(1); return order`,
  },
  {
    name: "an aborted wait rejects with a copy of the reason",
    code: outcomes(
      [
        "wait(AbortSignal.abort())",
        "wait(AbortSignal.abort('why'))",
        "wait(AbortSignal.abort(new RangeError('x')))",
        "wait(AbortSignal.timeout(1))",
        "wait(AbortSignal.abort({}))",
        "wait(AbortSignal.abort(new URIError('u')))",
        "wait(AbortSignal.abort(Object.assign(new Error('m'), { name: 'Mine' })))",
        "wait(AbortSignal.abort(null))",
      ],
      "const wait = (signal) => scheduler.wait(5000, { signal });",
    ),
  },
  {
    name: "bad arguments to scheduler.wait",
    code: outcomes([
      "scheduler.wait()",
      "scheduler.wait('a')",
      "scheduler.wait(1, 1)",
      "scheduler.wait(1, { signal: 1 })",
      "scheduler.wait.call({}, 1)",
      "new scheduler.constructor()",
    ]),
  },
]);
