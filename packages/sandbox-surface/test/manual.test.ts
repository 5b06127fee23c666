import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { capabilities, provisions } from "../build/plan.ts";

const page = path.resolve(import.meta.dirname, "../../../docs/sandbox-apis.md");
const code = (names) => names.map((name) => `\`${name}\``).join(", ");

function section([name, { summary, needs = [], bridge }]) {
  const provided = provisions.filter(({ capability, kind }) => capability === name && kind !== "adjusted");
  const facts = [summary, needs.length > 0 && `Comes with ${code(needs)}`, bridge && `Uses the \`${bridge}\` bridge`];
  return `### ${name}\n\n${facts.filter(Boolean).join(". ")}.\n\n${code(provided.map((entry) => entry.name.replace("globalThis.", "")))}\n`;
}

test("the manual lists what the capability table declares (vitest -u rewrites it)", async () => {
  const [prose] = readFileSync(page, "utf8").split("## Capabilities\n");
  await expect(
    `${prose}## Capabilities\n\n${Object.entries(capabilities).map(section).join("\n")}`,
  ).toMatchFileSnapshot(page);
});
