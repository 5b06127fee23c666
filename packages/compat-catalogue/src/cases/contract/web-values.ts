import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const values = {
  headers: "new Headers([['b', '2'], ['a', '1'], ['set-cookie', 'x'], ['set-cookie', 'y']])",
  "a request": "new Request('https://a.test/x?y', { method: 'PUT', body: 'é', headers: { a: '1' } })",
  "a response": "new Response('é', { status: 404, statusText: 'Gone', headers: { a: '1' } })",
  "a response without a body": "new Response(null, { status: 204 })",
  "a stream": "ReadableStream.from([utf8('a'), utf8('b')])",
  "a response with a slow body":
    "new Response(ReadableStream.from((async function* () { await scheduler.wait(5); yield utf8('late') })()))",
  "a blob": "new Blob(['é'], { type: 'text/x' })",
  "a DOMException": "new DOMException('gone', 'NotFoundError')",
};

const refused = [
  "new URL('http://a/')",
  "new URLSearchParams()",
  "new FormData()",
  "new File([], 'f')",
  "new AbortController().signal",
  "new TransformStream()",
];

export const webValues = defineCases(
  "contract/web values",
  [
    ...Object.entries(values).flatMap(([what, value]) => [
      { name: `${what} is returned`, code: program`return { value: ${value} }` },
      { name: `${what} reaches a connector`, code: program`return crm.read({ value: ${value} })` },
    ]),
    {
      name: "a connector's headers, request and response come back",
      code: program`const [headers, request, response] = [await crm.sample('headers'), await crm.sample('request'), await crm.sample('response')];
        return [[...headers], request.method, request.url, await request.text(), response.status, [...response.headers], await response.text()]`,
    },
    { name: "a connector's stream is read", code: program`return new Response(await crm.sample('stream')).text()` },
    {
      name: "a blob goes to a connector and back",
      code: program`const blob = await crm.id(new Blob(['é'], { type: 'text/x' })); return [blob instanceof Blob, blob.type, await blob.text()]`,
    },
    {
      name: "a writable stream goes to a connector and back",
      code: program`const { readable, writable } = new IdentityTransformStream(); const text = new Response(readable).text();
        const writer = (await crm.id(writable)).getWriter(); await writer.write(utf8('round')); await writer.close(); return text`,
    },
    {
      name: "other web values cannot reach a connector",
      code: program`return [${refused.map((value) => `await attempt(() => crm.id(${value}))`).join()}]`,
    },
    {
      name: "a used body cannot reach a connector",
      code: program`const response = new Response('x'); await response.text(); return attempt(() => crm.id(response))`,
    },
  ],
  { connectors: ["crm"] },
);
