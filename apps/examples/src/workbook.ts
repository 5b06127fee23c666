// A program reads a CSV with one npm package and writes a workbook with another. Usage: node src/workbook.ts [output]
import { writeFile } from "node:fs/promises";
import { IsolateExecutor } from "@isomode/executor";

const sales = `region,item,amount
North,Tea,12.50
South,"Coffee, ground",30
North,Cocoa,7.25
`;

const program = `async () => {
  const fs = await import("node:fs/promises");
  const { parse } = await import("papaparse");
  const { groupBy, sumBy } = await import("lodash");
  const { utils, write } = await import("xlsx");

  const csv = await fs.readFile("/tmp/in/sales.csv", "utf8");
  const { data } = parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true });
  const totals = Object.entries(groupBy(data, "region")).map(([region, rows]) => ({ region, total: sumBy(rows, "amount") }));

  const book = utils.book_new();
  utils.book_append_sheet(book, utils.json_to_sheet(totals), "Totals");
  utils.book_append_sheet(book, utils.json_to_sheet(data), "Sales");
  await fs.writeFile("/tmp/report.xlsx", new Uint8Array(write(book, { type: "array", bookType: "xlsx" })));
  return totals;
}`;

const executor = new IsolateExecutor({ packages: ["papaparse", "lodash", "xlsx"], packagesFrom: import.meta.dirname });
const { result, error, files } = await executor.run(program, {}, { files: { "in/sales.csv": sales } });
const workbook = files?.["report.xlsx"];
if (!workbook) throw new Error(error);

const output = process.argv[2] ?? "report.xlsx";
await writeFile(output, workbook, { flag: "wx" });
console.log(`Wrote ${output}, with these totals:`, result);
