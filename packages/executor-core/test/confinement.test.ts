import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { engine, runners, testPool } from "./runners.ts";

function scratch() {
  const directory = mkdtempSync(join(tmpdir(), "isomode-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

/** How many seccomp filters each of a process's threads is under. A container may have put all under some. */
const filters = (pid) =>
  new Set(
    readdirSync(`/proc/${pid}/task`).map((thread) =>
      Number(/^Seccomp_filters:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/task/${thread}/status`, "utf8"))[1]),
    ),
  );

describe.runIf(process.platform === "linux" && process.arch === "x64")("on Linux x64", () => {
  test.each([
    ["confined", "refused", "original", 0],
    ["free", "done", "changed", 1],
  ])("a %s process has each forbidden thing %s", async (mode, outcome, contents, connections) => {
    const file = join(scratch(), "file");
    writeFileSync(file, "original");
    let accepted = 0;
    const server = createServer((socket) => (accepted++, socket.destroy())).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const args = [join(import.meta.dirname, "confined-process.ts"), mode, file, server.address().port];
    const { stdout } = await promisify(execFile)(process.execPath, args, { env: { UV_USE_IO_URING: "0" } });
    const outcomes = Object.entries(JSON.parse(stdout));
    expect(outcomes).toHaveLength(18);
    expect(outcomes.filter(([, found]) => found !== outcome)).toEqual([]);
    expect([readFileSync(file, "utf8"), accepted]).toEqual([contents, connections]);
  });

  test.each([
    [undefined, true, "seccomp"],
    ["required", true, "seccomp"],
    ["off", false, '"off"'],
  ])("with confinement %s, every thread of a runner is confined: %s", async (confinement, confined, reason) => {
    const pool = testPool({ confinement });
    expect(await pool.confinement()).toEqual({ confined, reason: expect.stringContaining(reason) });
    const code =
      "(await crypto.subtle.generateKey({ name: 'RSA-PSS', hash: 'SHA-256', modulusLength: 1024, publicExponent: Uint8Array.of(1, 0, 1) }, true, ['sign'])).publicKey.type";
    expect((await engine({ pool })(code)).result).toBe("public");
    const [own] = filters(process.pid);
    expect(filters(runners()[0].pid)).toEqual(new Set([own + Number(confined)]));
  });
});

describe("without koffi", () => {
  async function installedAlone() {
    const directory = scratch();
    cpSync(join(import.meta.dirname, "../dist"), join(directory, "dist"), { recursive: true });
    writeFileSync(join(directory, "package.json"), '{ "type": "module" }');
    return async (script) => {
      const source = `import { createPool, Engine } from "./dist/index.js"; console.log(JSON.stringify(await (async () => { ${script} })()))`;
      const options = { cwd: directory, env: {} };
      return JSON.parse(
        (await promisify(execFile)(process.execPath, ["--input-type=module", "-e", source], options)).stdout,
      );
    };
  }

  test("runners say why they are not confined, and guard their own memory", async () => {
    const inHost = await installedAlone();
    const greedy =
      "const b = new ArrayBuffer(0, { maxByteLength: 2 ** 30 }); b.resize(2 ** 30); for (;;) new Uint8Array(b).fill(1)";
    const outcome = await inHost(`const pool = createPool(); const engine = new Engine({ pool, memoryLimit: 32 });
      return [await pool.confinement(), (await engine.run("1")).result, (await engine.run("${greedy}")).failure.kind]`);
    expect(outcome).toEqual([{ confined: false, reason: expect.stringMatching(/koffi|no filter/) }, 1, "memory"]);
  });

  test("a pool that requires confinement starts no run, and says why", async () => {
    const inHost = await installedAlone();
    const outcome = await inHost(`const pool = createPool({ confinement: "required" });
      const { failure } = await new Engine({ pool }).run("1"); return [failure.kind, failure.started, failure.message]`);
    expect(outcome).toEqual([
      "crashed",
      false,
      expect.stringMatching(/confinement is "required", but .*(koffi|no filter)/),
    ]);
  });
});
