import { readFile } from "node:fs/promises";
import { missingFeature } from "../case/boundary.ts";
import type { Setup } from "../case/case.ts";
import { programOf } from "../case/program.ts";
import { diffOutcomes } from "../judge/differ.ts";
import { bundleLibraries } from "../run/libraries.ts";
import { formatDifferences } from "../run/report.ts";
import type { Command, Flags } from "./arguments.ts";
import { openColumn } from "./column.ts";

const PROBE_TIMEOUT = 5000;

async function readPrograms(operands: readonly string[], flags: Flags): Promise<string[]> {
  const fromFile = flags.file ? (await readFile(flags.file, "utf8")).split(/^---\r?$/m) : [];
  const programs = [...operands, ...fromFile.map((text) => text.trim()).filter(Boolean)];
  if (programs.length === 0) throw new Error("probe needs a program, as an argument or with --file.");
  return programs;
}

function readSetup(json = "{}"): Partial<Setup> {
  try {
    return JSON.parse(json) as Partial<Setup>;
  } catch (cause) {
    throw new Error(`--with must be JSON, such as '{"network":false}'.`, { cause });
  }
}

export const probe: Command = async (operands, flags) => {
  const programs = await readPrograms(operands, flags);
  const extra = readSetup(flags.with);
  await using column = await openColumn(flags);
  const connectors = missingFeature({ code: "", connectors: [] }, column.version) ? undefined : ["crm"];
  const probes = [];
  for (const text of programs) {
    const code = flags.body ? programOf(text) : text;
    const setup = await bundleLibraries({ network: true, timeout: PROBE_TIMEOUT, connectors, ...extra, code });
    const [reference, target] = await Promise.all([column.reference.perform(setup), column.target?.perform(setup)]);
    const differences = target ? diffOutcomes(reference, target) : [];
    probes.push({ code, reference, target, differences });
    if (flags.json) continue;
    if (programs.length > 1) console.log(`# ${text.replaceAll(/\s+/g, " ").slice(0, 80)}`);
    console.log(`reference ${JSON.stringify(reference)}`);
    if (differences.length > 0)
      console.log([`target    ${JSON.stringify(target)}`, ...formatDifferences(differences)].join("\n"));
    else if (target) console.log("target    the same");
  }
  if (flags.json) console.log(JSON.stringify(probes, null, 2));
  return probes.every(({ differences }) => differences.length === 0);
};
