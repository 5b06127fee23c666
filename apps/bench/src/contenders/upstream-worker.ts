// Runs on workerd, so that HTTP is not in the time.
import { DynamicWorkerExecutor } from "@cloudflare/codemode";
import { measure, mockResponse, subjectOf } from "../measure.ts";
import type { Workload } from "../workloads.ts";

export default {
  /** `SELF` is this worker, which is also the programs' outbound. */
  async fetch(request: Request, { LOADER, SELF }: { LOADER: never; SELF: never }): Promise<Response> {
    if (request.method === "GET") return mockResponse();
    const workload = (await request.json()) as Workload;
    const globalOutbound = workload.needs === "network" ? SELF : null;
    const subject = subjectOf(() => new DynamicWorkerExecutor({ loader: LOADER, globalOutbound }));
    try {
      return Response.json(await measure(subject, workload));
    } catch (error) {
      return new Response(String(error), { status: 500 });
    }
  },
};
