import { createNodeIsolateDriver } from "@tanstack/ai-isolate-node";
import { measure, type Subject, tools } from "../measure.ts";
import type { Contender } from "./contender.ts";

const driver = createNodeIsolateDriver({ skipProbe: true });
const bindings = Object.fromEntries(
  Object.entries(tools).map(([name, execute]) => [name, { name, description: "", inputSchema: {}, execute }]),
);

const subject: Subject = {
  async run(body) {
    const context = await driver.createContext({ bindings });
    const { success, value, error } = await context.execute(`const codemode = { id, wait }; ${body}`);
    await context.dispose();
    if (!success) throw new Error(error?.message);
    return value;
  },
};

export const contender: Contender = {
  measure: (workload) => (workload.needs ? undefined : measure(subject, workload)),
};
