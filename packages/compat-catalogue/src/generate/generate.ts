import * as fc from "fast-check";
import { type Case, defineCase, type Setup } from "../case/case.ts";
import { program } from "../case/program.ts";
import { programSource } from "./shapes.ts";
import { valueSource } from "./values.ts";

const values = fc.array(valueSource, { minLength: 4, maxLength: 4 }).map((items) => `[${items.join(", ")}]`);

const toolName = fc
  .array(fc.constantFrom("get", "X", "7", "_", "$", "-", ".", " ", "/", "é", "😀", "class", "int", "new"), {
    maxLength: 4,
  })
  .map((parts) => parts.join(""));

/** Offers each name in a provider of its own, and asks for it under every spelling that it might have been given. */
function callEverySpelling(names: readonly string[]): Setup {
  const calls = names.flatMap((name, index) => {
    const stems = [name, name.replaceAll(/\W/g, "_"), name.replaceAll(/[-. ]/g, "_").replaceAll(/[^\w$]/g, "")];
    const spellings = new Set(stems.flatMap((stem) => [stem, `_${stem}`, `${stem}_`]));
    return [...spellings].map((spelling) => `await attempt(() => p${index}[${JSON.stringify(spelling)}](1))`);
  });
  return {
    code: program`return [${calls.join(", ")}]`,
    providers: names.map((name, index) => ({ name: `p${index}`, tools: { [name]: "id" } })),
  };
}

const generators: Readonly<Record<string, fc.Arbitrary<Setup>>> = {
  "tool values": values.map((source) => ({ code: program`return codemode.id(${source})` })),
  "connector values": values.map((source) => ({ code: program`return crm.echo(${source})`, connectors: ["crm"] })),
  results: values.map((source) => ({ code: program`return ${source}` })),
  "tool names": fc.array(toolName, { minLength: 3, maxLength: 3 }).map(callEverySpelling),
  // Naming a provider also leaves out 0.1, whose executor took nothing but a function.
  "program shapes": programSource.map((code) => ({ code, providers: [{ name: "codemode" }] })),
};

/** Makes `count` cases of each kind. The same seed gives the same cases. */
export async function generateCases(seed = 1, count = 20): Promise<Case[]> {
  const generated: Case[] = [];
  for (const [kind, arbitrary] of Object.entries(generators)) {
    for (const [index, definition] of (await fc.sample(arbitrary, { seed, numRuns: count })).entries()) {
      generated.push(defineCase(`generated/${kind}`, { ...definition, name: `seed ${seed}, number ${index}` }));
    }
  }
  return generated;
}
