import { findUpstream, launchReference, program } from "@isomode/compat-catalogue";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const reference = await launchReference(findUpstream(), fileURLToPath(new URL("../src/index.ts", import.meta.url)));
afterAll(() => reference[Symbol.asyncDispose]());

test("programs run on workerd and reach the fixture tools", async () => {
  const code = program`console.log(navigator.userAgent); return codemode.add({ a: 1, b: 2 })`;
  expect(await reference.perform({ code })).toEqual({
    result: 3,
    logs: ["Cloudflare-Workers"],
    calls: ['codemode.add({"a":1,"b":2})'],
  });
});

test("a request goes to the fixture routes and is recorded", async () => {
  const code = program`return (await fetch('https://example.test/missing', { method: 'PUT', body: 'x' })).status`;
  expect(await reference.perform({ code, network: true })).toMatchObject({
    result: 404,
    requests: [{ method: "PUT", url: "https://example.test/missing", body: "x" }],
  });
});
