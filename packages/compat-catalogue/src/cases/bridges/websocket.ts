import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const next =
  "const next = (socket, type) => new Promise((resolve) => socket.addEventListener(type, resolve, { once: true }));";
const open = `${next} const ws = new WebSocket('wss://api.test/socket'); await next(ws, 'open');`;
const pair = `${next} const [a, b] = Object.values(new WebSocketPair()); a.accept(); b.accept();`;

export const websocket = defineCases(
  "bridges/websocket",
  [
    {
      name: "a client opens",
      code: program`${next} const ws = new WebSocket('wss://api.test/socket?x=1', ['a', 'b']);
        const state = () => [ws.readyState, ws.url, ws.protocol, ws.extensions, ws.binaryType, ws.bufferedAmount];
        const before = state(); const event = await next(ws, 'open'); return [before, state(), event.constructor.name, event.isTrusted]`,
    },
    {
      name: "text goes there and back",
      code: program`${open} ws.send('hé 李'); const waiting = ws.bufferedAmount; const { data, origin } = await next(ws, 'message'); return [data, origin, waiting]`,
    },
    {
      name: "bytes come back as a buffer",
      code: program`${open} ws.send(new Uint8Array([9, 1, 2]).subarray(1)); return (await next(ws, 'message')).data`,
    },
    {
      name: "bytes come back as a blob on request",
      code: program`${open} ws.binaryType = 'blob'; ws.binaryType = 'nonsense'; ws.send(new Blob(['x'])); return (await next(ws, 'message')).data.text()`,
    },
    {
      name: "messages keep their order, and other values are sent as text",
      code: program`${open} const got = []; const sent = ['', 1, {}, null, 'last'];
        await new Promise((resolve) => { ws.onmessage = ({ data }) => got.push(data) === sent.length && resolve(); sent.forEach((m) => ws.send(m)); }); return got`,
    },
    {
      name: "a close carries its code and reason",
      code: program`${open} ws.close(4000, 'bye'); const closing = ws.readyState; const { code, reason, wasClean } = await next(ws, 'close');
        return [closing, ws.readyState, code, reason, wasClean, await attempt(() => ws.send('x')), await attempt(() => ws.close())]`,
    },
    {
      name: "nothing can be sent or accepted while connecting",
      code: program`${next} const ws = new WebSocket('ws://api.test/socket'); const refused = [attempt(() => ws.send('x')), attempt(() => ws.accept())];
        await next(ws, 'open'); return Promise.all(refused)`,
    },
    ...Object.entries({ "is not an upgrade": "json", "is a redirect": "moved", "is a throw": "throw" }).map(
      ([what, path]) => ({
        name: `a handshake fails when the answer ${what}`,
        code: program`${next} const ws = new WebSocket('ws://api.test/${path}'); const [error, close] = await Promise.all([next(ws, 'error'), next(ws, 'close')]);
        return [error.message, String(error.error), close.code, close.reason, close.wasClean, ws.readyState, await attempt(() => ws.send('x'))]`,
      }),
    ),
    {
      name: "the constructor checks its URL",
      code: program`return Promise.all(['http://a.test/', 'nope', 'ws://a.test/#x', undefined].map((url) => attempt(() => new WebSocket(url))))`,
    },
    {
      name: "the constructor checks its protocols",
      code: program`return Promise.all([['a', 'a'], 'a b', [''], ''].map((protocols) => attempt(() => new WebSocket('ws://a.test/', protocols))))`,
    },
    {
      name: "fetch upgrades to a socket",
      code: program`${next} const r = await fetch('https://api.test/socket', { headers: { Upgrade: 'websocket' } }); const ws = r.webSocket;
        const early = await attempt(() => ws.send('x')); ws.accept(); ws.send('hi');
        return [r.status, r.statusText, r.ok, r.body, ws.url, ws.protocol, early, (await next(ws, 'message')).data, await attempt(() => r.clone())]`,
    },
    {
      name: "an upgrade follows a redirect, and may be refused",
      code: program`const upgrade = (path) => fetch('https://api.test' + path, { headers: { Upgrade: 'websocket' } });
        const [moved, refused] = [await upgrade('/redirect?to=/socket'), await upgrade('/missing')]; return [moved.status, refused.status, refused.webSocket]`,
    },
    {
      name: "a pair passes messages both ways",
      code: program`${pair} a.send('hi'); const there = await next(b, 'message'); b.send(utf8('yo')); return [there.data, (await next(a, 'message')).data]`,
    },
    {
      name: "a pair is two sockets, and iterable",
      code: program`const pair = new WebSocketPair(); const [a, b] = pair; return [Object.keys(pair), a === pair[0], b === pair[1], a.readyState, a.url, String(pair[Symbol.iterator]())]`,
    },
    {
      name: "a message waits until its socket is accepted",
      code: program`${next} const [a, b] = new WebSocketPair(); a.accept(); a.accept(); a.send('é'); await scheduler.wait(5);
        const waiting = a.bufferedAmount; b.accept(); return [waiting, (await next(b, 'message')).data]`,
    },
    {
      name: "each end of a pair closes by itself",
      code: program`${pair} a.close(1000, 'done'); const first = await next(b, 'close'); const halfOpen = [a.readyState, b.readyState];
        b.send('still'); const { data } = await next(a, 'message'); b.close(); const second = await next(a, 'close');
        return [first.code, first.reason, halfOpen, data, second.code, a.readyState, b.readyState]`,
    },
    {
      name: "a socket that may not be half open answers a close",
      code: program`${next} const [a, b] = new WebSocketPair(); a.accept(); b.accept({ allowHalfOpen: false }); a.close(3001); return (await next(a, 'close')).code`,
    },
    {
      name: "close checks its code",
      code: program`${pair} return Promise.all([[999], [1004], [1005], [1006], [1015], [5000], [undefined, 'why']].map((args) => attempt(() => a.close(...args))))`,
    },
    {
      name: "a listener that throws breaks the socket",
      code: program`${pair} b.onmessage = () => { throw new Error('in the listener') }; a.send('x');
        const [error, close] = await Promise.all([next(b, 'error'), next(a, 'close')]); return [error.message, b.readyState, close.code, close.wasClean]`,
    },
    {
      name: "handlers are properties",
      code: program`${pair} const handler = () => {}; a.onopen = a.onclose = a.onerror = handler; a.onmessage = 5; return [a.onopen === handler, a.onmessage, b.onclose, b.onerror]`,
    },
    {
      name: "an attachment is a bounded copy",
      code: program`${pair} const none = a.deserializeAttachment(); const value = { at: new Date(1) }; a.serializeAttachment(value); value.at = 0;
        return [none, a.deserializeAttachment(), await attempt(() => a.serializeAttachment('x'.repeat(1e5)))]`,
    },
    {
      name: "the constants and the automatic response",
      code: program`const { request, response } = new WebSocketRequestResponsePair('ping', 'pong'); return [{ ...WebSocket }, WebSocket.prototype.CLOSED, request, response]`,
    },
  ],
  { network: true },
);
