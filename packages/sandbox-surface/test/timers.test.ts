import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.ts";

test("timers fire by delay, then in the order they were set, and cleared ones never", async () => {
  const timers = fc.array(fc.record({ delay: fc.nat(4), cleared: fc.boolean() }), { maxLength: 12 });
  const property = fc.asyncProperty(timers, async (plan) => {
    const fired = await createSandbox().run(`async () => {
      const plan = ${JSON.stringify(plan)}, fired = [];
      plan.map(({ delay }, i) => setTimeout(() => fired.push(i), delay)).forEach((id, i) => plan[i].cleared && clearTimeout(id));
      await new Promise((resolve) => setTimeout(resolve, 5));
      return fired;
    }`);
    const kept = [...plan.keys()].filter((index) => !plan[index].cleared);
    expect(fired).toEqual(kept.toSorted((left, right) => plan[left].delay - plan[right].delay));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("the limit on active timers is the embedder's to set", async () => {
  const { run } = createSandbox({ limits: { timers: 2 } });
  const refusal = await run(`() => { try { for (;;) setTimeout(() => {}); } catch (error) { return String(error); } }`);
  expect(refusal).toMatch(/^QuotaExceededError: .* max active timeouts: 2,/);
});
