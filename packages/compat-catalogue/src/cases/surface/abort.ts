import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const abort = defineCases("surface/abort", [
  {
    name: "aborting sets the reason and fires once",
    code: program`
      const c = new AbortController(), seen = [c.signal.aborted, c.signal.reason];
      c.signal.addEventListener('abort', (e) => seen.push(e.type, e.isTrusted, e.target === c.signal));
      c.abort('first'); c.abort('second'); return [seen, c.signal.aborted, c.signal.reason]`,
  },
  {
    name: "the default reason",
    code: program`const c = new AbortController(); c.abort(); const { reason } = c.signal; return [reason instanceof DOMException, String(reason), Object.keys(reason), String(AbortSignal.abort().reason), AbortSignal.abort(null).reason]`,
  },
  {
    name: "throwIfAborted throws the reason itself",
    code: program`const reason = {}; try { new AbortController().signal.throwIfAborted(); AbortSignal.abort(reason).throwIfAborted() } catch (e) { return e === reason }`,
  },
  {
    name: "onabort takes its place among the listeners",
    code: program`const c = new AbortController(), seen = []; c.signal.addEventListener('abort', () => seen.push('listener')); c.signal.onabort = () => seen.push('property'); c.abort(); c.signal.onabort = 5; return [seen, c.signal.onabort]`,
  },
  {
    name: "a listener's error comes out of abort",
    code: program`const c = new AbortController(); c.signal.addEventListener('abort', () => { throw new Error('z') }); return [await attempt(() => c.abort()), c.signal.aborted]`,
  },
  {
    name: "a timeout aborts later",
    code: program`const s = AbortSignal.timeout(1), before = s.aborted; await new Promise((done) => (s.onabort = done)); return [before, String(s.reason), s.reason.code]`,
  },
  {
    name: "any follows the first to abort",
    code: program`const a = new AbortController(), b = new AbortController(), s = AbortSignal.any([a.signal, b.signal]); let n = 0; s.onabort = () => n++; b.abort('b'); a.abort('a'); return [s.reason, n]`,
  },
  {
    name: "followers are aborted before any listener runs",
    code: program`const c = new AbortController(), inner = AbortSignal.any([c.signal]), outer = AbortSignal.any([inner]), seen = []; outer.onabort = () => { seen.push('outer') }; c.signal.onabort = () => { seen.push(inner.aborted, outer.aborted) }; c.abort(); return seen`,
  },
  {
    name: "any of an aborted signal, and of none",
    code: program`return [AbortSignal.any([new AbortController().signal, AbortSignal.abort(1), AbortSignal.abort(2)]).reason, AbortSignal.any([]).aborted]`,
  },
  {
    name: "bad arguments to signals",
    code: outcomes([
      "new AbortSignal()",
      "AbortSignal.timeout()",
      "AbortSignal.timeout(-1).aborted",
      "AbortSignal.any()",
      "AbortSignal.any([1])",
      "AbortSignal.any(new Set())",
    ]),
  },
]);
