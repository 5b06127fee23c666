import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { text } from "node:stream/consumers";
import * as fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { allowHosts } from "../src/index.ts";

const server = createServer(async (request, response) => {
  response.end(JSON.stringify({ target: request.url, ...request.headers, body: await text(request) }));
});
beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => server.close().closeAllConnections());

/** Gives what the server saw, or the refusal's message. Whatever the address, the loopback server is dialled. */
function sender(hosts, address = "93.184.216.34") {
  const outbound = allowHosts(hosts, {
    resolve: async () => [address],
    dial: () => connect(server.address().port, "127.0.0.1"),
  });
  onTestFinished(() => outbound.close());
  return (url, init) =>
    outbound.fetch(new Request(url, init)).then(
      (response) => response.json(),
      (error) => error.message,
    );
}

const headers = { "x-key": "secret" };
const refused = expect.stringContaining("is not allowed");

test.each([
  [{}, "", true],
  [{ method: "DELETE" }, "", false],
  [{ method: "HEAD" }, "", false],
  [{ headers: { "X-HTTP-Method-Override": "DELETE" } }, "", false],
  [{ headers: { x_http_method: "get, delete" } }, "", false],
  [{ headers: { "X-Method-Override": "get" } }, "", true],
  [{}, "?a=1;%5Fmethod=DELETE", false],
  [{ method: "POST", headers: { "X-HTTP-Method-Override": "GET" } }, "", false],
])("an entry for GET takes %j %s: %s", async (init, query, allowed) => {
  const seen = await sender([{ host: "http://api.test", methods: ["get"], headers }])(`http://api.test/${query}`, init);
  expect(seen["x-key"] ?? seen).toEqual(allowed ? "secret" : refused);
});

test("a URL that is only an origin allows that origin", async () => {
  const send = sender([new URL("http://api.test:8080")]);
  expect(await send("http://api.test:8080/a")).toMatchObject({ target: "/a" });
  expect([await send("http://api.test/"), await send("http://other.test:8080/")]).toEqual([refused, refused]);
});

test.each([
  [
    "/v1",
    ["/v1", "/v1/", "/v1/a/b?c", "/%761/a", "/x/../v1", "/v1/a%2Fb", "/v1/100%25", "/v1/..a"],
    ["/v10", "/", "/V1", "//v1", "/v1%2Fa"],
  ],
  [
    "/v1/*",
    ["/v1/", "/v1/a/b"],
    [
      "/v1",
      "/v1/..",
      "/v1/%2e%2e/a",
      "/v1/..%2fa",
      "/v1/..;/a",
      "/v1/%252e%252e/a",
      "/v1/a%5c..%5c..",
      "/v1/%c0%ae%c0%ae/",
      "/v1/．．/a",
    ],
  ],
  [
    "/repos/*/issues",
    ["/repos/a/issues/1"],
    ["/repos/a/b/issues", "/repos//issues", "/repos/a%2Fkeys%3F/issues", "/repos/;/issues", "/repos/a"],
  ],
  ["/files/*.csv", ["/files/a.csv"], ["/files/a.txt", "/files/a.txt;.csv", "/files/a.txt%00.csv"]],
  ["/bücher", ["/bücher", "/b%c3%bccher/1"], ["/bucher"]],
])("the path %s", async (pattern, inside, outside) => {
  const send = sender([{ host: "api.test", paths: [pattern] }]);
  const allowed = [];
  for (const path of [...inside, ...outside]) if ((await send(`http://api.test${path}`)).target) allowed.push(path);
  expect(allowed).toEqual(inside);
  expect(await send(`http://api.test${inside[0]}`, { headers: { "x-original-url": "/admin" } })).toEqual(refused);
});

test("a path too long to judge is outside every pattern", async () => {
  const outbound = allowHosts([{ host: "api.test", paths: ["/v1"] }, "open.test"], {
    resolve: () => Promise.reject(new Error("It was allowed.")),
  });
  const send = (url) => outbound.fetch(new Request(url));
  const marks = `/v1/a${"%CC%81".repeat(80_000)}${"%CC%96".repeat(80_000)}`;
  await expect(send(`http://api.test${marks}`)).rejects.toThrow("it has more than 16384 characters");
  await expect(send(`http://api.test${"/v1/".padEnd(16_384, "a")}?${marks}`)).rejects.toThrow("It was allowed.");
  await expect(send(`http://open.test${marks}`)).rejects.toThrow("It was allowed.");
});

test("no spelling of a path or host outside an entry gets its credential", async () => {
  const send = sender(["*", { host: "http://*.api.test", paths: ["/public", "/repos/*/issues"], headers }]);
  const hosts = [
    "a.api.test",
    "A.API.test.",
    "a.api.test:80",
    ".api.test",
    "api.test",
    "aapi.test",
    "a.api.test.evil.test",
    "a.api.test@evil.test",
    "evil.test#a.api.test",
    "evil.test\\a.api.test",
    "a。api。test",
    "a..api.test",
  ];
  const pieces = [
    "/",
    "/",
    "/",
    "..",
    ".",
    "%2e",
    "%2E%2e",
    "%252e",
    "%2f",
    "%252F",
    "\\",
    "%5c",
    ";",
    "%3b",
    "%00",
    "%20",
    "%09",
    "?",
    "%3f",
    "%23",
    "public",
    "repos",
    "issues",
    "admin",
    "．",
    "／",
  ];
  const path = fc.tuple(
    fc.constantFrom("", "/public", "/public/", "/repos/"),
    fc.array(fc.constantFrom(...pieces), { maxLength: 6 }),
    fc.constantFrom("", "/issues", "/admin"),
  );
  // What servers do to a path before they route it, in any order and any number of times.
  const habit = fc.constantFrom(
    unescape,
    (target) => target.replaceAll("\\", "/"),
    (target) => target.replace(/;[^/]*/g, ""),
    (target) => target.replace(/\/+/g, "/"),
    (target) => target.split(/[?#]/)[0].split("\0")[0],
    (target) => target.replace(/\s+(?=\/|$)/g, ""),
    (target) => target.normalize("NFKC"),
  );
  let granted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.constant(hosts[0]), fc.constantFrom(...hosts)),
      path,
      fc.array(fc.array(habit, { maxLength: 5 }), { minLength: 20, maxLength: 20 }),
      async (host, parts, servers) => {
        const url = `http://${host}${parts.flat().join("")}`;
        const seen = URL.canParse(url) && !new URL(url).username && (await send(url));
        if (!seen["x-key"]) return;
        granted++;
        expect(seen.host).toMatch(/^\w+\.api\.test\.?$/);
        for (const habits of servers) {
          const routed = posix.normalize(habits.reduce((target, apply) => apply(target), seen.target.split("?")[0]));
          expect(routed).toMatch(/^\/(?:public|repos\/[^/]+\/issues)(?:\/|$)/);
        }
      },
    ),
    { numRuns: 1500, seed: 1 },
  );
  expect(granted).toBeGreaterThan(100);
});

test("a function gives the headers of each request, and may read its body", async () => {
  let tokens = 0;
  const sign = async (request) => ({ "x-key": `${++tokens} ${request.method} ${await request.text()}` });
  const send = sender([{ host: "http://api.test", methods: ["PUT"], headers: sign }]);
  expect(await send("http://api.test/")).toEqual(refused);
  for (const [index, body] of ["a", "b"].entries()) {
    expect(await send("http://api.test/", { method: "PUT", body })).toMatchObject({
      "x-key": `${index + 1} PUT ${body}`,
      body,
    });
  }
});

test.each([
  [() => Promise.reject(new Error("secret")), 'The headers for "api.test" could not be made.'],
  [
    () => ({ a: "se\ncret" }),
    'allowHosts: what the function for "api.test" gave has a header with an invalid name or value.',
  ],
])("a function that fails shows nothing of why: %#", async (make, message) => {
  expect(await sender([{ host: "http://api.test", headers: make }])("http://api.test/")).toBe(message);
});

test("a function may hand back the request's own connection headers, but add none", async () => {
  const init = { method: "PUT", body: "a", headers: { "keep-alive": "timeout=5" } };
  const send = (more) =>
    sender([{ host: "http://api.test", headers: (request) => ({ ...Object.fromEntries(request.headers), ...more }) }])(
      "http://api.test/",
      init,
    );
  expect(await send({ ...headers, connection: "close" })).toMatchObject({ ...headers, body: "a" });
  expect(await send({ "transfer-encoding": "chunked" })).toContain('has the header "transfer-encoding"');
});

test("methods does not read a body, but a function for the headers can, and refuse it", async () => {
  const post = (more) =>
    sender([{ host: "http://api.test", methods: ["POST"], ...more }])("http://api.test/", {
      method: "POST",
      body: new URLSearchParams({ _method: "DELETE" }),
    });
  const check = async (request) => ((await request.formData()).has("_method") ? Promise.reject(new Error()) : {});
  expect((await post({})).body).toBe("_method=DELETE");
  expect(await post({ headers: check })).toContain("could not be made");
});

test("a name with a function for its headers is HTTPS only", async () => {
  expect(await sender([{ host: "api.test", headers: () => headers }])("http://api.test/")).toEqual(refused);
});

test("a private address is reached by name only as its own entry allows, on a kept connection too", async () => {
  expect(await sender(["api.test", "https://10.0.0.5"], "10.0.0.5")("http://api.test/")).toEqual(refused);
  const send = sender(["api.test", { host: "10.0.0.5", methods: ["GET"] }], "10.0.0.5");
  expect([(await send("http://api.test/")).target, await send("http://api.test/", { method: "PUT" })]).toEqual([
    "/",
    refused,
  ]);
});

test("idle connections are capped, however many names a program uses", async () => {
  const send = sender(["*.api.test"]);
  for (let index = 0; index < 150; index++) await send(`http://n${index}.api.test/`);
  const open = () => new Promise((resolve) => server.getConnections((_, count) => resolve(count)));
  await vi.waitFor(async () => expect(await open()).toBeLessThanOrEqual(64), 3000);
});

test.each([
  [[{ host: "a.test", header: {} }], {}, 'unknown key "header"'],
  [[{ host: "a.test", methods: "GET" }], {}, '"methods"'],
  [[{ host: "a.test", methods: [] }], {}, '"methods"'],
  [[{ host: "a.test", methods: ["GET, PUT"] }], {}, '"GET, PUT" in "methods"'],
  [[{ host: "a.test", paths: ["v1"] }], {}, '"v1" in "paths"'],
  [[{ host: "a.test", paths: ["/a/../b"] }], {}, '"paths"'],
  [[{ host: "a.test", paths: [/a/] }], {}, '"paths"'],
  [[{ host: "a.test", headers: "a: b" }], {}, '"headers"'],
  [[{ host: "a.test", headers: Promise.resolve(headers) }], {}, 'a promise for "headers"'],
  [[new URL("https://a.test/v1")], {}, "is a URL object"],
  [[new URL("https://ann:hunter2@a.test")], {}, "is a URL object"],
  [[{ host: new URL("https://a.test/v1") }], {}, "is a URL object"],
  [[], new URL("http://proxy.test"), "the options must be an object"],
  ...["Transfer-Encoding", "Connection", "Keep-Alive", "Upgrade", "Expect"].map((name) => [
    [{ host: "a.test", headers: { [name]: "a" } }],
    {},
    `the header "${name.toLowerCase()}"`,
  ]),
  [[".a.test"], {}, '".a.test" has an empty label'],
  [["*..a.test"], {}, "empty label"],
  [[], { tls: { ca: Promise.resolve("") } }, '"tls.ca"'],
  [[], { tls: { passphrase: 1234 } }, '"tls.passphrase"'],
  [[], { proxi: "env" }, 'unknown key "proxi"'],
  [[], { dial: 1 }, '"dial"'],
  [[], { tls: { rejectUnauthorised: false } }, 'unknown key "rejectUnauthorised"'],
  [[], null, "options"],
])("%j with %j is a TypeError that names it", (hosts, options, message) => {
  expect(() => allowHosts(hosts, options)).toThrow(
    expect.objectContaining({ name: "TypeError", message: expect.stringContaining(message) }),
  );
});
