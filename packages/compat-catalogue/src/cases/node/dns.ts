import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const [dns, promises] = [await import('node:dns'), await import('node:dns/promises')];
  const called = (holder, method, ...args) => new Promise((resolve) => holder[method](...args, (error, ...rest) => resolve([error?.message, ...rest])));
  const queries = Object.keys(promises).filter((name) => /^(resolve.|reverse)/.test(name));`);

export const dns = defineCases(
  "node/dns",
  [
    { name: "a query is a request that the outbound sees", code: program`return promises.resolve4('shop.test')` },
    {
      name: "addresses can come with their lifetime",
      code: program`return promises.resolve6('shop.test', { ttl: true })`,
    },
    {
      name: "names lose their last dot",
      code: program`
      return each(() => promises.resolveCname('shop.test'),
        () => promises.resolveNs('shop.test'),
        () => promises.resolvePtr('shop.test'))`,
    },
    { name: "reverse asks for the address as it is", code: program`return promises.reverse('192.0.2.1')` },
    { name: "mail exchangers", code: program`return promises.resolveMx('shop.test')` },
    {
      name: "services and the start of authority",
      code: program`return each(() => promises.resolveSrv('shop.test'), () => promises.resolveSoa('shop.test'))`,
    },
    { name: "text records are split into their strings", code: program`return promises.resolveTxt('shop.test')` },
    { name: "certificate authorities in both notations", code: program`return promises.resolveCaa('shop.test')` },
    { name: "naming authority pointers in both notations", code: program`return promises.resolveNaptr('shop.test')` },
    {
      name: "resolve chooses by type",
      code: program`
      return each(() => promises.resolve('shop.test', 'MX'),
        () => promises.resolve('shop.test', 'mx'),
        () => promises.resolve('shop.test'),
        () => called(dns, 'resolve', 'shop.test', 'A'))`,
    },
    {
      name: "a name with no records is not found",
      code: program`return promises.resolve6('absent.test').catch((error) => [error.message, { ...error }])`,
    },
    {
      name: "a server that fails is told from one that talks nonsense",
      code: program`
      return each(() => promises.resolve4('down.test'),
        () => promises.resolve4('garbled.test'),
        () => promises.resolve4('refused.test'))`,
    },
    {
      name: "with no network a query fails",
      code: program`return each(async () => { return promises.resolve4('shop.test') })`,
      network: false,
    },
    {
      name: "lookup prefers IPv4 and falls back",
      code: program`
      return each(() => promises.lookup('shop.test'),
        () => promises.lookup('six.test'),
        () => promises.lookup('absent.test'))`,
    },
    {
      name: "lookup gives one family or all in order",
      code: program`
      return each(() => promises.lookup('shop.test', 6),
        () => promises.lookup('shop.test', { family: 'IPv4', all: true }),
        () => promises.lookup('shop.test', { all: true, order: 'ipv6first' }))`,
    },
    {
      name: "lookup asks nothing for an address or an empty name",
      code: program`
      return each(() => promises.lookup('::1'),
        () => called(dns, 'lookup', ''),
        () => called(dns, 'lookup', '192.0.2.1', { all: true }))`,
    },
    {
      name: "lookup checks its arguments",
      code: program`
      return each(() => promises.lookup('a', { hints: 1 }),
        () => promises.lookup('a', 'x'),
        () => promises.lookup(5),
        () => promises.lookup('a', 5),
        () => dns.lookup('a', {}))`,
    },
    {
      name: "the default order is a setting",
      code: program`
      return each(() => dns.setDefaultResultOrder('ipv6first'),
        () => promises.getDefaultResultOrder(),
        () => promises.lookup('shop.test'),
        () => promises.setDefaultResultOrder('x'),
        () => dns.getDefaultResultOrder())`,
    },
    {
      name: "the servers cannot be changed",
      code: program`
      return each(() => dns.getServers(),
        () => promises.getServers(),
        () => dns.setServers([]),
        () => promises.setServers([]))`,
    },
    {
      name: "what workerd leaves unimplemented",
      code: program`
      return each(() => promises.resolveAny('a'),
        () => promises.lookupService('192.0.2.1', 80),
        () => called(dns, 'lookupService', '192.0.2.1', 80))`,
    },
    {
      name: "every query takes a callback",
      code: program`return each(...queries.map((name) => () => called(dns, name, 'shop.test')))`,
    },
    {
      name: "a resolver has every query",
      code: program`
      const resolver = new dns.Resolver();
      return each(...queries.map((name) => () => called(resolver, name, 'shop.test')),
        () => called(resolver, 'resolve', 'shop.test', 'NS'))`,
    },
    {
      name: "a resolver of promises has every query",
      code: program`
      const resolver = new promises.Resolver();
      return each(...[...queries, 'resolve'].map((name) => () => resolver[name]('shop.test', 'NS')))`,
    },
    {
      name: "a resolver has no settings of its own",
      code: program`
      return each(...[dns, promises].flatMap(({ Resolver }) => ['getServers', 'setServers', 'cancel', 'setLocalAddress'].map((name) => () => new Resolver()[name]())))`,
    },
    {
      name: "the error codes and hints",
      code: program`return Object.entries(dns).filter(([name]) => /^[A-Z\d]+$/.test(name))`,
    },
  ],
  { network: true },
);
