// `logs: "readable"`: every console method, printed as Node prints it.
import type { Surface } from "@isomode/sandbox-surface";
import { isObject, Map, String } from "../../values/intrinsics.ts";
import { type Console, simpleText, type WriteLine } from "../logs.ts";

interface NodeUtil {
  format(...args: unknown[]): string;
  inspect(value: unknown, options?: object): string;
}

function tableRows(data: object, only: unknown, show: (value: unknown) => string): string[][] {
  const entries: [unknown, unknown][] =
    data instanceof Map || data instanceof Set ? [...data.entries()] : Object.entries(data);
  const found = new Set(entries.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : [])));
  const columns = Array.isArray(only) ? only.map(String) : [...found];
  const hasValues = entries.some(([, row]) => !isObject(row));
  const body = entries.map(([key, row], index) => [
    String(data instanceof Set ? index : key),
    ...columns.map((column) => (isObject(row) && Object.hasOwn(row, column) ? show(row[column]) : "")),
    ...(hasValues ? [isObject(row) ? "" : show(row)] : []),
  ]);
  return [["(index)", ...columns, ...(hasValues ? ["Values"] : [])], ...body];
}

function drawTable([head = [], ...body]: string[][]): string {
  const widths = head.map((title, column) =>
    body.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), title.length),
  );
  const rule = (left: string, joint: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(joint) + right;
  const line = (row: string[]): string =>
    `│ ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" │ ")} │`;
  return [rule("┌", "┬", "┐"), line(head), rule("├", "┼", "┤"), ...body.map(line), rule("└", "┴", "┘")].join("\n");
}

export default function readableConsole(write: WriteLine, surface: Surface): Console {
  const console: Console = {};
  const util = (): NodeUtil => surface.builtinModule("node:util") as unknown as NodeUtil;
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = "";

  const print = (prefix: string, args: unknown[]): void => {
    const text = simpleText(args) ?? util().format(...args);
    write(indent + prefix + (indent ? text.replaceAll("\n", `\n${indent}`) : text));
  };
  const elapsed = (label: string, args: unknown[]): void => {
    const start = starts.get(label);
    if (start === undefined) print("[warn] ", [`No such label '${label}'`]);
    else print("", ["%s: %dms", label, Date.now() - start, ...args]);
  };

  for (const name of ["log", "info", "debug", "dirxml"]) console[name] = (...args) => print("", args);
  for (const name of ["warn", "error", "trace"]) console[name] = (...args) => print(`[${name}] `, args);
  console.dir = (value, options) => print("", [util().inspect(value, isObject(options) ? options : undefined)]);
  console.assert = (passed, ...args) => {
    if (!passed)
      print("[error] ", [args.length > 0 ? `Assertion failed: ${util().format(...args)}` : "Assertion failed"]);
  };
  console.table = (data, columns) => {
    const show = (value: unknown): string => util().inspect(value, { depth: 0, breakLength: Infinity });
    print("", [isObject(data) ? drawTable(tableRows(data, columns, show)) : data]);
  };
  console.group = console.groupCollapsed = (...args) => {
    if (args.length > 0) print("", args);
    indent += "  ";
  };
  console.groupEnd = () => void (indent = indent.slice(2));
  console.count = (label = "default") => {
    const count = (counts.get(String(label)) ?? 0) + 1;
    counts.set(String(label), count);
    print("", [`${String(label)}: ${count}`]);
  };
  console.countReset = (label = "default") => void counts.delete(String(label));
  console.time = (label = "default") => void starts.set(String(label), Date.now());
  console.timeLog = (label = "default", ...args) => elapsed(String(label), args);
  console.timeEnd = (label = "default") => {
    elapsed(String(label), []);
    starts.delete(String(label));
  };
  return console;
}
