import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./releases.ts";

const SOURCE = "packages/compat-catalogue/src";

/** Returns where a capability's cases are written, from the root: their file, or the folder if there are several. */
export async function locateCaseFiles(): Promise<(capability: string) => string> {
  const names = await readdir(join(ROOT, SOURCE, "cases"), { recursive: true });
  const files = await Promise.all(
    names
      .filter((name) => name.endsWith(".ts"))
      .map(async (name) => ({
        name: name.replaceAll("\\", "/"),
        text: await readFile(join(ROOT, SOURCE, "cases", name), "utf8"),
      })),
  );
  return (capability) => {
    const [area] = capability.split("/");
    if (area === "generated") return `${SOURCE}/generate`;
    // defects.ts adds blocked cases to capabilities that have a file of their own.
    const holding = files.filter(({ text }) => text.includes(`"${capability}"`));
    const own = holding.length > 1 ? holding.filter(({ name }) => !name.endsWith("/defects.ts")) : holding;
    return `${SOURCE}/cases/${own.length === 1 ? own[0]?.name : area}`;
  };
}
