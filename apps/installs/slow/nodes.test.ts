import { dirname } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { alone, imported, installNode, nodePackage, pack, project } from "../test/project.ts";

const withUpstream = `import { IsolateExecutor, allowHosts } from "@isomode/executor"; import { runCode } from "@isomode/executor/codemode";
  import { createServer } from "node:http"; import { once } from "node:events";
  const server = createServer((_, response) => response.end("42")).listen(0, "127.0.0.1"); await once(server, "listening");
  const host = "127.0.0.1:" + server.address().port; const globalOutbound = allowHosts([host]);
  const code = "return { map: new Map([[1, await (await fetch('http://" + host + "')).bytes()]]) }";
  const { result } = await runCode({ code, executor: new IsolateExecutor({ globalOutbound }), providers: [] });
  console.log(String(Buffer.from(result.map.get(1)))); server.close(); await globalOutbound.close()`;

const scriptAlone = (user, source, node) => alone(user, node, "--input-type=module", "-e", source);

// isolated-vm has no binary for Node 25.
describe.each([20, 22, 25])("a host on Node %i", (version) => {
  let node;
  let user;
  beforeAll(async () => {
    node = await installNode(version);
    user = project();
    const path = `PATH=${dirname(node)}:${process.env.PATH}`;
    await user.run(
      "env",
      path,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      await pack("executor"),
      "@cloudflare/codemode@0.5.6",
    );
  });

  test("is told the command that gives it a runner", async () => {
    const told = await scriptAlone(user, imported, node);
    expect(told).toContain(`this is Node ${version}.`);
    expect(told).toContain(`Run "npm install -O ${nodePackage}@24"`);
  });

  test("runs programs with the pool's nodePath", async () => {
    const script = `import { IsolateExecutor, createPool } from "@isomode/executor";
      const pool = createPool({ nodePath: ${JSON.stringify(process.execPath)} });
      console.log((await new IsolateExecutor({ pool }).execute("6 * 7")).result); await pool.close()`;
    expect(await scriptAlone(user, script, node)).toBe("42");
  });

  test("runs programs with a Node 24 on the PATH", async () => {
    expect(await user.script(imported, node)).toBe("42");
  });

  test("runs programs once that command has been run", async () => {
    await user.npm("-O", `${nodePackage}@24`);
    expect([await scriptAlone(user, imported, node), await scriptAlone(user, withUpstream, node)]).toEqual([
      "42",
      "42",
    ]);
  });
});

test("Node 26 is both host and runner", async () => {
  const node = await installNode(26);
  const user = project();
  await user.npm(await pack("executor"), "@cloudflare/codemode@0.5.6");
  expect([await user.script(imported, node), await user.script(withUpstream, node)]).toEqual(["42", "42"]);
});
