import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const data = { REGION: "eu", LIMITS: { rows: 10, tags: ["a"] }, DEBUG: false, NONE: null };
const service = { USERS: "service" } as const;

export const bindings = defineCases("contract/bindings", [
  {
    name: "data through cloudflare:workers",
    code: program`const { env } = await import('cloudflare:workers'); return [env.REGION, env.LIMITS, env.DEBUG, env.NONE, env.MISSING]`,
    bindings: data,
  },
  { name: "data through this.env", code: program`return this.env`, bindings: data },
  { name: "this.env from a bare statement", code: "this.env.REGION", bindings: data },
  {
    name: "the imported env lists its names",
    code: program`const { env } = await import('cloudflare:workers'); return [Object.keys(env), 'REGION' in env, { ...env }.REGION]`,
    bindings: data,
  },
  {
    name: "both routes reach the same objects",
    code: program`const { env } = await import('cloudflare:workers'); this.env.LIMITS.rows++; return [env.LIMITS === this.env.LIMITS, env.LIMITS.rows]`,
    bindings: data,
  },
  {
    name: "a module reads env",
    code: program`return (await import('a.js')).region()`,
    bindings: data,
    modules: { "a.js": "import { env } from 'cloudflare:workers'; export const region = () => env.REGION" },
  },
  { name: "bindings are not globals", code: program`return [typeof REGION, typeof env]`, bindings: data },
  { name: "process.env shows bindings as text", code: program`return { ...process.env }`, bindings: data },
  {
    name: "with no bindings env is empty",
    code: program`const { env } = await import('cloudflare:workers'); return [Object.keys(env), Object.keys(this.env ?? {}), Object.keys(process.env)]`,
  },
  { name: "dates, maps and bytes are copied", code: program`return this.env.RICH`, fixtureBindings: { RICH: "rich" } },
  { name: "a service's method is called", code: program`return this.env.USERS.greet('Zoë')`, fixtureBindings: service },
  {
    name: "a service through cloudflare:workers, beside data",
    code: program`const { env } = await import('cloudflare:workers'); return env.USERS.greet(env.REGION)`,
    bindings: data,
    fixtureBindings: service,
  },
  {
    name: "a service takes every argument as a clone",
    code: program`return this.env.USERS.seen(new Date(1), undefined, new Set([2n]), Uint16Array.of(1))`,
    fixtureBindings: service,
  },
  {
    name: "a service's result is a clone",
    code: program`return [await this.env.USERS.sample('rich'), await this.env.USERS.id()]`,
    fixtureBindings: service,
  },
  {
    name: "a service's error keeps its type",
    code: program`return attempt(() => this.env.USERS.fail('refused'))`,
    fixtureBindings: service,
  },
  {
    name: "a method that the service lacks",
    code: program`return attempt(() => this.env.USERS.missing())`,
    fixtureBindings: service,
  },
  {
    name: "a service's calls are promises",
    code: program`const { USERS } = this.env; return Promise.all([USERS.id(1).then((n) => n + 1), USERS.fail('x').catch((e) => e.message), USERS.id(3).finally(() => {})])`,
    fixtureBindings: service,
  },
  {
    name: "a service is not a thenable",
    code: program`const service = await this.env.USERS; return [typeof service, await service.greet('a')]`,
    fixtureBindings: service,
  },
  {
    name: "waitUntil takes a promise and does not hold the result",
    code: program`const { waitUntil } = await import('cloudflare:workers'); return [waitUntil(new Promise(() => {})), this.ctx.waitUntil(Promise.resolve())]`,
  },
  {
    name: "RpcTarget can be extended",
    code: program`const { RpcTarget } = await import('cloudflare:workers'); class Counter extends RpcTarget { n = 1 } return [new Counter().n, new Counter() instanceof RpcTarget, RpcTarget.name]`,
  },
]);
