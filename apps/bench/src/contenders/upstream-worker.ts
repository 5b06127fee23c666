// Runs on workerd, so that HTTP is not in the time.
import { DynamicWorkerExecutor } from "@cloudflare/codemode";
import { measure, subjectOf } from "../measure.ts";
import type { Workload } from "../workloads.ts";

export default {
  async fetch(request: Request, { LOADER }: { LOADER: never }): Promise<Response> {
    const subject = subjectOf(() => new DynamicWorkerExecutor({ loader: LOADER }));
    try {
      return Response.json(await measure(subject, (await request.json()) as Workload));
    } catch (error) {
      return new Response(String(error), { status: 500 });
    }
  },
};
