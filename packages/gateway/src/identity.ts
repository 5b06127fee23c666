import { createRequire } from "node:module";

// Every built file is directly in dist/, so this path holds there as it does here.
const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

/** How the gateway introduces itself, to its client and to its servers. */
export const identity = { name: "isomode-gateway", version };
