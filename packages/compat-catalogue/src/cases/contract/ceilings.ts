import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

/** What workerd has and we declare we lack. The ceilings among the `node:` modules are with those. */
export const ceilings = defineCases("contract/ceilings", [
  {
    name: "the Cache API",
    code: program`return typeof caches.default.match`,
    blocked: { by: "cache-api", reference: { result: "function" }, target: { error: /caches/ } },
  },
  {
    name: "HTMLRewriter",
    code: program`return new HTMLRewriter().on('b', { element: (e) => { e.remove() } }).transform(new Response('a<b>c</b>')).text()`,
    blocked: { by: "html-rewriter", reference: { result: "a" }, target: { error: /HTMLRewriter/ } },
  },
  {
    name: "EventSource",
    code: program`return typeof EventSource.from(new Blob([]).stream()).close`,
    blocked: { by: "event-source", reference: { result: "function" }, target: { error: /EventSource/ } },
  },
  {
    name: "a module for deployed Workers",
    code: program`return new (await import('cloudflare:workflows')).NonRetryableError('x').message`,
    blocked: { by: "deployed-worker", reference: { result: "x" }, target: { error: /cloudflare:workflows/ } },
  },
  {
    name: "the promise of an unhandled rejection",
    code: program`const seen = new Promise((r) => addEventListener('unhandledrejection', r)); const lost = Promise.reject(new Error('lost')); return (await seen).promise === lost`,
    blocked: { by: "rejection-identity", reference: { result: true }, target: { result: false } },
  },
  {
    name: "rejectionhandled",
    code: program`let seen = false; addEventListener('rejectionhandled', () => { seen = true }); const late = Promise.reject(new Error('late')); await scheduler.wait(10); late.catch(() => {}); await scheduler.wait(10); return seen`,
    blocked: { by: "rejection-identity", reference: { result: true }, target: { result: false } },
  },
  {
    name: "an API after the program breaks a prototype",
    code: program`const { map } = Array.prototype; Array.prototype.map = null; try { return new URLSearchParams('a=1').toString() } finally { Array.prototype.map = map }`,
    blocked: { by: "broken-prototype", reference: { result: "a=1" }, target: { error: /map is not a function/ } },
  },
]);
