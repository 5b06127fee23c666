import type { Setup } from "../case/case.ts";

const bundles = new Map<string, Promise<string>>();

async function bundle(entry: string): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    stdin: { contents: entry, resolveDir: import.meta.dirname },
    // A project's own packages, after the catalogue's.
    nodePaths: [`${process.cwd()}/node_modules`],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    platform: "browser",
    conditions: ["workerd", "worker"],
    external: ["node:*", "cloudflare:*"],
    logLevel: "silent",
  });
  return outputFiles.map((file) => file.text).join("");
}

/** Turns a case's `libraries` into `modules`, so that both sides get the same text. */
export async function bundleLibraries({ libraries, ...setup }: Setup): Promise<Setup> {
  if (!libraries) return setup;
  const modules = { ...setup.modules };
  for (const [name, entry] of Object.entries(libraries)) {
    const bundled = bundles.get(entry) ?? bundle(entry);
    bundles.set(entry, bundled);
    modules[name] = await bundled;
  }
  return { ...setup, modules };
}
