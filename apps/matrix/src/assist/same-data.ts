// Whether `assist` leaves alone the programs of the catalogue that already return data.
import { bundleLibraries, type Case, createTarget, diffOutcomes, type Side } from "@isomode/compat-catalogue";
import { IsolateExecutor, type IsolateExecutorOptions } from "@isomode/executor";
import { openRuntimeState } from "@isomode/executor/durable";
import pLimit from "p-limit";
import { listReleases } from "../releases.ts";

/** The newest release's conventions, with these options. */
export function isomodeWith(options: IsolateExecutorOptions): Side {
  const subject = {
    createExecutor: (given: object) => new IsolateExecutor({ ...given, ...options }),
    openRuntimeState,
  };
  return createTarget(subject, listReleases().at(-1)!);
}

export interface Comparison {
  readonly returningData: number;
  /** By case, where the data or the calls differ. */
  readonly changed: ReadonlyMap<string, string>;
}

export async function compareData(cases: readonly Case[]): Promise<Comparison> {
  const [plain, assisted] = [isomodeWith({}), isomodeWith({ assist: true })];
  const changed = new Map<string, string>();
  let returningData = 0;
  // Cases that reach the executor through upstream's code have errors and logs inside their result.
  const direct = cases.filter(({ fails, unavailable, via }) => !fails && !unavailable && !via);
  await pLimit(4).map(direct, async (testCase) => {
    const setup = await bundleLibraries(testCase);
    const { logs: _logs, ...before } = await plain.perform(setup);
    if (before.error !== undefined || before.rejected !== undefined) return;
    returningData++;
    const { logs: _readable, ...after } = await assisted.perform(setup);
    const differences = diffOutcomes(before, after);
    if (differences.length > 0) changed.set(testCase.id, JSON.stringify(differences.slice(0, 2)).slice(0, 400));
  });
  return { returningData, changed };
}
