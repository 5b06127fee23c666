import { type CaseDefinition, defineCases, type RawReply } from "../../case/case.ts";
import { programOf } from "../../case/program.ts";

const ok = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok";
const withHead = (...lines: string[]): string => `HTTP/1.1 200 OK\r\n${lines.join("\r\n")}\r\n\r\n`;
const chunked = withHead("Transfer-Encoding: chunked");

// workerd words most failures as "internal error" with a random reference, so only where it fails is compared.
const get = `const get = async (path = "/", init) => {
  let response;
  try { response = await fetch("http://" + this.env.SERVER + path, init) } catch { return "no response" }
  const headers = [...response.headers].filter(([name]) => name.startsWith("x-")).map(([name, value]) => [name, value.length > 50 ? value.length : value]);
  return [response.status, response.statusText, response.ok, headers, await response.text().catch(() => "broken body")];
};`;

const exchange = (name: string, body: string, ...server: RawReply[]): CaseDefinition => ({
  name,
  code: programOf(`${get} ${body}`),
  server,
});

const answers = (name: string, send: string | string[], ending: RawReply["ending"] = "close"): CaseDefinition =>
  exchange(name, "return get()", { send, ending });

const twice = (second: string): string =>
  `const first = await get(); await scheduler.wait(50); return [first, await get("/again", ${second})]`;

const closesOn = (request: string, init: string): CaseDefinition =>
  exchange(
    `a kept connection closes as ${request} arrives`,
    twice(init),
    { send: ok },
    { ending: "close" },
    { send: ok },
  );

const http = [
  answers("2 MB of headers", `${withHead(`X-Big: ${"a".repeat(2e6)}`, "Content-Length: 2")}ok`),
  answers("20 KB of headers", `${withHead(`X-Big: ${"a".repeat(20_000)}`, "Content-Length: 2")}ok`),
  answers(
    "100 KB of headers",
    `${withHead(...Array<string>(1000).fill(`X-Many: ${"a".repeat(90)}`), "Content-Length: 2")}ok`,
  ),
  answers("200 KB of headers", `${withHead(`X-Big: ${"a".repeat(200_000)}`, "Content-Length: 2")}ok`),
  answers("a 100 Continue that was not asked for", ["HTTP/1.1 100 Continue\r\n\r\n", ok]),
  answers("early hints", `HTTP/1.1 103 Early Hints\r\nX-Hint: 1\r\n\r\n${ok}`),
  answers("the status 999", "HTTP/1.1 999 Request denied\r\nContent-Length: 2\r\n\r\nno"),
  answers("the status 600", "HTTP/1.1 600 Odd\r\nContent-Length: 0\r\n\r\n"),
  answers("no reason phrase", "HTTP/1.1 404\r\nContent-Length: 0\r\n\r\n"),
  answers("a reason phrase in UTF-8", "HTTP/1.1 200 Tr\xc3\xa8s bien\r\nContent-Length: 0\r\n\r\n"),
  answers("two spaces before the status", "HTTP/1.1  200 OK\r\nContent-Length: 2\r\n\r\nok"),
  answers("two equal lengths", `${withHead("Content-Length: 2", "Content-Length: 2")}ok`),
  answers("two lengths that differ", `${withHead("Content-Length: 2", "Content-Length: 3")}ok!`),
  answers("a length that is not a number", `${withHead("Content-Length: two")}ok`),
  answers("a length and chunks", `${withHead("Content-Length: 1", "Transfer-Encoding: chunked")}2\r\nok\r\n0\r\n\r\n`),
  answers("bare line feeds", "HTTP/1.1 200 OK\nX-A: 1\nContent-Length: 2\n\nok"),
  answers("bare line feeds between chunks", `${chunked}2\nok\n0\n\n`),
  answers("a chunk with an extension", `${chunked}2;a=b\r\nok\r\n0\r\n\r\n`),
  answers("a trailer", `${chunked}2\r\nok\r\n0\r\nX-Late: 1\r\n\r\n`),
  answers("a chunk whose size is not a number", [chunked, "zz\r\nok\r\n0\r\n\r\n"]),
  answers("the transfer coding identity", `${withHead("Transfer-Encoding: identity", "Content-Length: 2")}ok`),
  answers("a folded header", `${withHead("X-A: one", " two", "Content-Length: 2")}ok`),
  answers("a space before the colon", `${withHead("X-A : 1", "Content-Length: 2")}ok`),
  answers("a line that is no header", `${withHead("nonsense", "Content-Length: 2")}ok`),
  answers("a header in UTF-8, and one in Latin-1", `${withHead("X-A: \xc3\xa9", "X-B: \xe9", "Content-Length: 2")}ok`),
  answers("a control character in a header", `${withHead("X-A: a\x01b", "Content-Length: 2")}ok`),
  answers("a blank line before the status", `\r\n${ok}`),
  answers("a head that drips in", ["HTTP/1.1 2", "00 OK\r", "\nContent-Length: 2\r\n\r", "\nok"]),
  answers("HTTP/1.0, ended by closing", "HTTP/1.0 200 OK\r\n\r\nok"),
  answers("a body that ends early", [`${withHead("Content-Length: 9")}ok`]),
  answers("chunks that end early", [`${chunked}2\r\nok\r\n`]),
  answers("a reset in the body", [`${withHead("Content-Length: 9")}ok`], "reset"),
  answers("more body than its length", `${ok}and more`),
  answers("a body on a 204", "HTTP/1.1 204 No Content\r\nContent-Length: 2\r\n\r\nok"),
  answers("a length on a 304", "HTTP/1.1 304 Not Modified\r\nContent-Length: 9\r\n\r\n"),
  answers("something that is not HTTP", "SSH-2.0-server\r\n"),
  answers("nothing at all", []),
  exchange("a kept connection is used again", twice("{}"), { send: ok }),
  closesOn("a GET", "{}"),
  exchange("a kept connection is reset as a GET arrives", twice("{}"), { send: ok }, { ending: "reset" }, { send: ok }),
  ...["POST", "PATCH", "DELETE", "PUT", "OPTIONS", "HEAD"].map((method) =>
    closesOn(`an empty ${method}`, `{ method: "${method}" }`),
  ),
  ...["POST", "PUT"].map((method) => closesOn(`a ${method} with a body`, `{ method: "${method}", body: "a" }`)),
  exchange("a kept connection closes while idle", twice("{ method: 'POST', body: 'a' }"), {
    send: ok,
    ending: "close",
  }),
  exchange("an empty query is sent", "return get('/echo?')", { send: ok }),
  exchange("headers are sent as UTF-8", "return get('/', { headers: { 'x-a': 'é', 'x-b': 'é李' } })", { send: ok }),
  exchange("a POST with no body", "return get('/', { method: 'POST' })", { send: ok }),
  exchange("a HEAD whose answer has a length", "return get('/', { method: 'HEAD' })", {
    send: withHead("Content-Length: 9"),
  }),
  {
    ...exchange(
      "300 bodies are read after all have been fetched",
      `const all = await Promise.all(Array.from({ length: 300 }, () => fetch("http://" + this.env.SERVER)));
    let size = 0; for (const response of all) size += (await response.bytes()).length; return size`,
      { send: withHead("Content-Length: 100000") + "a".repeat(100_000), recorded: false },
    ),
    timeout: 120_000,
  },
];

const switching = (...lines: string[]): string =>
  [
    "HTTP/1.1 101 Switching Protocols",
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Accept: $ACCEPT",
    ...lines,
    "",
    "",
  ].join("\r\n");
const [hello, goodbye] = ["\x81\x02hi", "\x88\x02\x03\xe8"];

const socket = (name: string, send: string[], protocols = "", ending?: RawReply["ending"]): CaseDefinition => ({
  name,
  code: programOf(`const socket = new WebSocket("ws://" + this.env.SERVER + "/socket?", ${protocols || "undefined"});
    const events = [];
    socket.onopen = () => events.push(["open", socket.protocol]);
    socket.onmessage = ({ data }) => events.push(data);
    return new Promise((resolve) => {
      socket.onerror = () => resolve([...events, "failed"]);
      socket.onclose = ({ code }) => resolve([...events, code === 1006 ? "failed" : code]);
    })`),
  server: [{ send, ending }],
});

const sockets = [
  socket("a socket's server picks no subprotocol", [switching(), hello, goodbye], "['a', 'b']"),
  socket(
    "a socket's server picks a subprotocol that was not offered",
    [switching("Sec-WebSocket-Protocol: c"), hello, goodbye],
    "'a'",
  ),
  exchange(
    "a subprotocol with an equals sign",
    `const { status, webSocket } = await fetch("http://" + this.env.SERVER, { headers: { upgrade: "websocket", "sec-websocket-protocol": "token, YQ==" } });
    return [status, webSocket.protocol]`,
    { send: switching("Sec-WebSocket-Protocol: YQ==") },
  ),
  socket("a socket's first message comes with the handshake", [switching() + hello, goodbye]),
  socket("a socket's handshake has bare line feeds", [switching().replaceAll("\r", ""), hello, goodbye]),
  socket("a socket's handshake has 20 KB of headers", [switching(`X-Big: ${"a".repeat(20_000)}`), hello, goodbye]),
  socket("a socket's handshake has no Connection header", [
    switching().replace("Connection: Upgrade\r\n", ""),
    hello,
    goodbye,
  ]),
  socket("a socket's handshake has the wrong key", [switching().replace("$ACCEPT", "a"), hello, goodbye]),
  socket("a socket's message comes in fragments, with a ping between", [
    switching(),
    "\x01\x01h\x89\x00",
    "\x80\x01i",
    goodbye,
  ]),
  socket("a socket's text is not UTF-8", [switching(), "\x81\x02h\xff", goodbye]),
  socket("a socket closes with no code", [switching(), "\x88\x00"]),
  socket("a socket's connection ends with no close", [switching(), hello], "", "close"),
  socket("a socket's frame has an unknown opcode", [switching(), "\x83\x00"], "", "close"),
];

export const servers = defineCases("bridges/servers", [...http, ...sockets]);
