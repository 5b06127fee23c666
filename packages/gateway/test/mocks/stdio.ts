// The mock over stdio. Its argument is a file of options.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createMock } from "./behaviour.ts";

const options = JSON.parse(readFileSync(process.argv[2], "utf8"));
const record = (event) => appendFileSync(options.journal, `${JSON.stringify(event)}\n`);
function die() {
  console.error(`Error: out of cheese ${process.env.API_TOKEN ?? ""}`);
  process.exit(3);
}
if (options.stubborn) {
  // It ends by itself in the end, so that a failing test leaves nothing behind.
  const stay = 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 60_000)';
  const children = [false, true].map((detached) =>
    spawn(process.execPath, ["-e", stay], { detached, stdio: "inherit" }),
  );
  record({ pids: [process.pid, ...children.map(({ pid }) => pid)] });
  process.on("SIGTERM", () => {});
}
if (options.dead) die();
const noise = options.noisy ? `Listening!\n{"level":"info"}\n[1]\n${"chatter\n".repeat(20_000)}no line end {` : "";
const receive = createMock({ ...options, record, die });
createInterface({ input: process.stdin }).on("line", (line) => {
  void receive(JSON.parse(line), (message) => process.stdout.write(`${noise}${message}\n`));
});
