import { DynamicWorkerExecutor } from "@cloudflare/codemode";
import { timeRuns, type Trial } from "./time-runs.ts";

export default {
  async fetch(request: Request, { LOADER }: { LOADER: never }): Promise<Response> {
    const { modules, ...trial } = (await request.json()) as Trial & { modules: Record<string, string> };
    return Response.json(await timeRuns(() => new DynamicWorkerExecutor({ loader: LOADER, modules }), trial));
  },
};
