import { join } from "node:path";
import { startWorker } from "../workerd.ts";
import type { Contender } from "./contender.ts";

const worker = await startWorker(join(import.meta.dirname, "upstream-worker.ts"));

export const contender: Contender = { measure: worker.time, close: worker.close };
