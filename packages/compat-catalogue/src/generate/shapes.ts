import * as fc from "fast-check";

const expression = fc.constantFrom(
  "1 + 2",
  "'a;}'",
  "`x${'}'}`",
  "/[/}]/.source",
  "[1, 2].map((n) => n * 2)",
  "({ a: 1 }).a",
  "await codemode.id(4)",
  "codemode.id('=>')",
  "8 / 2 / 2",
  "(() => { return 5 })()",
  "new Map([[1, 2]])",
);

const statement = fc.constantFrom(
  "var a = 1;",
  "console.log('step');",
  "if (false) { console.log('}') }",
  "for (const n of [1]) console.log(n);",
  "label: { break label }",
  "try { null.x } catch {}",
  ";",
);

const gap = fc.constantFrom(" ", "\n", "\r\n", "\n\n\t", " /* } */ ", " // => {\n", "\u2028");

const forms: readonly ((steps: string, last: string, space: string) => string)[] = [
  (steps, last, space) => `async () =>${space}{${steps}return ${last}${space}}`,
  (_, last, space) => `async (input) =>${space}(${last})`,
  (steps, last, space) => `(async () => {${steps}return ${last} })${space}()`,
  (steps, last) => `${steps}${last}`,
  (steps, last, space) => `${steps}${last}${space};`,
  (steps, last) => `${steps}return ${last}`,
  (steps, last) => `await (${last});${steps}`,
  (steps, last, space) => `async function${space}main() {${steps}return ${last} }`,
  (steps, last, space) => `async function main() {${steps}return ${last} }${space}main()`,
  (steps, last, space) => `export${space}default async function () {${steps}return ${last} }`,
  (steps, last, space) => `export default${space}async () => {${steps}return ${last} };`,
];

/** A sound program in one of the forms that models write, with comments and fences in odd places. */
export const programSource = fc
  .record({
    form: fc.constantFrom(...forms),
    steps: fc.array(statement, { maxLength: 3 }),
    last: expression,
    gaps: fc.tuple(gap, gap, gap),
    fence: fc.constantFrom(undefined, undefined, "", "js", "javascript", "ts"),
  })
  .map(({ form, steps, last, gaps: [before, between, after], fence }) => {
    const source = before + form(steps.map((step) => step + between).join(""), last, between) + after;
    return fence === undefined ? source : `\`\`\`${fence}\n${source}\n\`\`\``;
  });
