import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const folder = new URL("..", import.meta.url);
const readme = readFileSync(new URL("README.md", folder), "utf8");

test.each(["isolated-vm", "node:vm", "quickjs-emscripten"])("the %s example prints what it says", (engine) => {
  const [, example] = new RegExp(`## ${engine}\n[^]*?\`\`\`js\n([^]*?)\`\`\``).exec(readme);
  const [, expected] = /console\.log.* \/\/ (.*)/.exec(example);
  const flags = ["--no-node-snapshot", "--input-type=module", "--eval", example];
  expect(execFileSync(process.execPath, flags, { cwd: folder, encoding: "utf8" })).toBe(`${expected}\n`);
});
