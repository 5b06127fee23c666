// Retakes each outside grade whose suite is at hand, and holds it to its baseline. With --write it records it.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { baselineOf, SUITES } from "./baselines.ts";
import { MATRIX } from "./releases.ts";

const cli = fileURLToPath(new URL("cli.js", import.meta.resolve("@isomode/compat-catalogue")));

for (const { command, variable, flags } of SUITES) {
  const directory = process.env[variable];
  if (!directory) {
    console.log(`The ${command} grade was not taken: ${variable} names no directory.`);
    continue;
  }
  const args = [command, resolve(directory), "--executor", "@isomode/executor", "--baseline", baselineOf(command)];
  const { status } = spawnSync(process.execPath, [cli, ...args, ...flags, ...process.argv.slice(2)], {
    cwd: MATRIX,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
