import { dirname, join } from "node:path";
import type { Launch } from "../protocol/launch.ts";

const [, entry = "", argument = ""] = process.argv;

export const launch = JSON.parse(argument) as Launch;

/** A file that is built beside the runner's own. */
export const sibling = (name: string): string => join(dirname(entry), name);
