import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

/** Short programs that use several capabilities together, as real ones do. */
export const everyday = defineCases("bridges/everyday programs", [
  {
    name: "JSON is fetched with a query",
    code: program`const r = await fetch(new URL('/json?q=a b', 'https://api.example.test')); return [r.ok, r.status, r.url, r.headers.get('content-type'), await r.json()]`,
    network: true,
  },
  {
    name: "a redirect is followed, or handed over",
    code: program`const r = await fetch('https://api.example.test/moved'); const m = await fetch('https://api.example.test/moved', { redirect: 'manual' }); return [r.redirected, r.url, await r.json(), m.status]`,
    network: true,
  },
  {
    name: "lines are read from a streamed reply",
    code: program`let s = ''; for await (const c of (await fetch('https://api.example.test/lines')).body.pipeThrough(new TextDecoderStream())) s += c; return s.trim().split('\n').map(l => JSON.parse(l).n)`,
    network: true,
  },
  {
    name: "a relative or file URL is refused",
    code: program`return [await attempt(() => fetch('/relative')), await attempt(() => fetch('file:///x'))]`,
    network: true,
  },
  {
    name: "a message is signed with a key that cannot be exported",
    code: program`const k = await crypto.subtle.importKey('raw', utf8('k'), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']); return [hex(await crypto.subtle.sign('HMAC', k, utf8('m'))), k.type, k.algorithm.hash.name, k.usages, k instanceof CryptoKey, (await attempt(() => crypto.subtle.exportKey('raw', k))).split(':')[0]]`,
  },
  {
    name: "a blob is hashed as a stream",
    code: program`const d = new crypto.DigestStream('SHA-256'); await new Blob(['abc']).stream().pipeTo(d); return [hex(await d.digest), crypto.subtle.timingSafeEqual(utf8('a'), utf8('a'))]`,
  },
  {
    name: "a message crosses a WebSocket pair",
    code: program`const [a, b] = Object.values(new WebSocketPair()); a.accept(); b.accept(); const got = new Promise(r => b.addEventListener('message', e => r(e.data))); a.send('hi'); return got`,
  },
  {
    name: "an event is awaited and values are formatted",
    code: program`const u = await import('node:util'); const { EventEmitter, once } = await import('node:events'); const e = new EventEmitter(); setTimeout(() => e.emit('x', 1)); return [u.format('%s:%d', 'a', 2), u.inspect({ a: [1, new Map([[1, 2]])] }), await once(e, 'x')]`,
  },
]);
