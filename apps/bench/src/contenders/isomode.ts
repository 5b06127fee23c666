import { IsolateExecutor } from "@isomode/executor";
import { measure, subjectOf } from "../measure.ts";
import type { Contender } from "./contender.ts";

// An executor per run, with default options, as upstream's users make theirs.
const subject = subjectOf(() => new IsolateExecutor());

export const contender: Contender = { measure: (workload) => measure(subject, workload) };
