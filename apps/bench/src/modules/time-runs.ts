// Runs both here and on workerd, so that each side is timed beside its executor.
interface Executor {
  execute(code: string, providers: never[]): Promise<{ result: unknown; error?: string }>;
}

export interface Trial {
  readonly code: string;
  readonly expected: unknown;
  readonly runs: number;
}

/** The milliseconds of each run, one after another, with an executor made for each. */
export async function timeRuns(create: () => Executor, { code, expected, runs }: Trial): Promise<number[]> {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const { result, error } = await create().execute(code, []);
    samples.push(performance.now() - start);
    if (result !== expected) throw new Error(`A run gave ${error ?? JSON.stringify(result)}.`);
  }
  return samples;
}
