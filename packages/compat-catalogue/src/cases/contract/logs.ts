import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const logs = defineCases("contract/logs", [
  { name: "a quiet program has an empty list", code: program`return 1` },
  { name: "logs survive an error", code: program`console.log('before'); throw new Error('stop')`, fails: true },
]);
