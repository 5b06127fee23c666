import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { installed, project } from "../../executor-core/test/project.ts";

const source = join(import.meta.dirname, "..");

/** A copy of the package that sees none of its peers, as one from npx does. It has no addon, which peers do not need. */
const copy = project({});
for (const name of ["dist", "package.json"])
  cpSync(join(source, name), join(copy, name), { recursive: true, filter: (path) => !path.endsWith("prebuilds") });
mkdirSync(join(copy, "node_modules"));
for (const name of ["ipaddr.js", "undici", "ws"])
  symlinkSync(join(source, "node_modules", name), join(copy, "node_modules", name));

function node(cwd, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, env: {} }, (_, stdout, stderr) => resolve(stdout + stderr));
  });
}

const doctor = (cwd) => node(cwd, join(copy, "dist/cli.js"), "doctor", "--node", join(copy, "no-node"));

test.each([
  ["package-lock.json", "npm install pg", 'npm install "esbuild@>='],
  ["pnpm-lock.yaml", "pnpm add pg", 'pnpm add "esbuild@>='],
  ["yarn.lock", "yarn add pg", 'yarn add "esbuild@>='],
  ["bun.lockb", "bun add pg", 'bun add "esbuild@>='],
  ["deno.lock", "deno add npm:pg", 'deno add "npm:esbuild@>='],
])("under a %s, the remedies are in that manager's words", async (lockfile, absent, unsupported) => {
  const root = project({ [lockfile]: "", "app/index.js": "", ...installed("esbuild", { version: "0.9.0" }, {}) });
  const report = await doctor(join(root, "app"));
  expect(report).toContain(`not installed. For durable runs on Postgres: ${absent}\n`);
  expect(report).toContain(`0.9.0 is not supported: ${unsupported}`);
});

test("so are the errors for a peer that is missing", async () => {
  const root = project({ "pnpm-lock.yaml": "", ...installed("a", {}, {}) });
  expect(await node(root, join(copy, "dist/codemode.js"))).toContain('Run "pnpm add @cloudflare/codemode"');
  expect(await node(root, join(copy, "dist/cli.js"), "run", "--package", "a", "-e", "1")).toContain("pnpm add esbuild");
});

test("a project's peers are judged as this copy would use them", async () => {
  const root = project(installed("pg", { version: "8.20.0" }, { "index.js": "" }));
  const esbuild = dirname(createRequire(import.meta.url).resolve("esbuild/package.json"));
  symlinkSync(esbuild, join(root, "node_modules/esbuild"));
  const report = await doctor(root);
  expect(report).toMatch(/^ok +esbuild /m);
  expect(report).toMatch(/^note +pg +in the project, but this copy/m);
});

test("a peer with a damaged manifest is a finding, and the checks go on", async () => {
  const report = await doctor(project({ "node_modules/esbuild/package.json": "{" }));
  expect(report).toMatch(/^FAIL +esbuild +it does not load.*node:sqlite/ms);
});

test("a Node that is too old is the runners' fault, and not the program's", async () => {
  const old = join(copy, "old-node");
  writeFileSync(old, "#!/bin/sh\necho v20.19.0", { mode: 0o755 });
  const report = await node(copy, "dist/cli.js", "doctor", "--node", old);
  expect(report).toMatch(/^FAIL +runners +Node 20.19.0 .* is too old/m);
});
