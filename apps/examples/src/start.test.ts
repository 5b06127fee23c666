import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the first example prints the program, its tool calls and its result, and exits by itself", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [`${import.meta.dirname}/start.ts`]);
  expect(stdout).toContain("mock model");
  expect(stdout).toContain('codemode.listCities({ country: "Norway" })');
  expect(stdout).toContain('temperature({"city":"Tromsø"})');
  expect(stdout).toMatch(/Result:.*city: 'Bergen', celsius: 16/s);
});
