// The one timing loop. It also runs inside workerd, so it uses nothing of Node.
import type { Workload } from "./workloads.ts";

export interface Subject {
  /** Runs the body of an async function, and gives its result. */
  run(body: string): Promise<unknown>;
  /** Work before each run that is not timed. */
  prepare?(): void;
}

export const tools = {
  id: async (value: unknown): Promise<unknown> => value,
  wait: (milliseconds: unknown): Promise<void> => new Promise((resolve) => setTimeout(resolve, Number(milliseconds))),
};

/** What `fetch` gets from each contender's outbound. */
export const mockResponse = (): Response => new Response("ok");

/** Gives one round's samples in milliseconds. A wrong result throws. */
export async function measure(subject: Subject, workload: Workload): Promise<number[]> {
  const { body, expected, pause, runs, concurrency = 1 } = workload;
  let next = 0;
  const samples: number[] = [];

  async function loop(): Promise<void> {
    while (next < runs) {
      // Each program differs, as a model's do, so that no contender can serve it from a cache.
      const program = `${body}\n// ${next++} ${Math.random()}`;
      subject.prepare?.();
      if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
      const start = performance.now();
      const result = await subject.run(program);
      samples.push(performance.now() - start);
      if (String(result) !== String(expected)) throw new Error(`Expected ${expected}, but got ${String(result)}.`);
    }
  }

  const start = performance.now();
  await Promise.all(Array.from({ length: concurrency }, loop));
  if (workload.batch) return [performance.now() - start];
  return concurrency === 1 ? samples : [(performance.now() - start) / runs];
}

/** For upstream's `Executor` interface. */
export function subjectOf(
  create: () => { execute(code: string, providers: never[]): Promise<{ result: unknown; error?: string }> },
): Subject {
  return {
    async run(body) {
      const { result, error } = await create().execute(`async () => { ${body}\n}`, [
        { name: "codemode", fns: tools } as never,
      ]);
      if (error) throw new Error(error);
      return result;
    },
  };
}
