import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const runtime = defineCases("surface/runtime", [
  {
    name: "navigator",
    code: program`return [{ ...navigator }, navigator instanceof Navigator, Reflect.set(navigator, 'userAgent', 'x'), await attempt(() => navigator.sendBeacon())]`,
  },
  {
    name: "performance counts whole milliseconds from the epoch",
    code: program`const now = performance.now(); return [performance.timeOrigin, Number.isInteger(now), Math.abs(now - Date.now()) < 60000, typeof performance.mark, await attempt(() => (0, performance.now)())]`,
  },
  {
    name: "the compatibility flags",
    code: program`const flags = Cloudflare.compatibilityFlags; return [flags.nodejs_compat, flags.url_standard, flags.pedantic_wpt, Object.isFrozen(flags), Object.getPrototypeOf(flags), origin]`,
  },
  {
    name: "self and global are the global object, and window is absent",
    code: program`return [self === globalThis, global === globalThis, typeof window, typeof document, typeof MessageChannel, typeof location]`,
  },
  {
    name: "console methods other than log, warn and error leave no log",
    code: program`for (const name of Object.keys(console)) if (!['log', 'warn', 'error'].includes(name)) console[name]('x'); return [Object.keys(console), typeof console.context('c').log]`,
  },
]);
