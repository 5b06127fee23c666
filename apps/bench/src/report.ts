import { type ContenderName, contenders } from "./contenders/contender.ts";
import { figure, type Summary } from "./statistics.ts";

export interface Row {
  readonly id: string;
  readonly title: string;
  readonly times: Partial<Record<ContenderName, Summary | { readonly error: string }>>;
  /** Upstream's median over ours. */
  readonly ratio: number | undefined;
  readonly meanRatio: number | undefined;
  readonly target: number | undefined;
  /** The longest stall of our host's event loop. */
  readonly stall: number;
}

export function markdownTable(rows: readonly (readonly string[])[]): string {
  const [head = [], ...body] = rows;
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

function cell(time: Row["times"][ContenderName]): string {
  if (!time) return "";
  if ("error" in time) return "fails";
  // A percentile of a handful of samples says nothing.
  return `${figure(time.median)} / ${figure(time.mean)}${time.samples < 20 ? "" : ` (${figure(time.p99)})`}`;
}

export function table(rows: readonly Row[]): string {
  const names = Object.keys(contenders) as ContenderName[];
  return markdownTable([
    ["Workload", ...Object.values(contenders), "Ratio", "Target", "Stall"],
    ...rows.map(({ title, times, ratio, meanRatio = NaN, target, stall }) => [
      title,
      ...names.map((name) => cell(times[name])),
      ratio === undefined ? "" : `${figure(ratio)}× / ${figure(meanRatio)}×`,
      target === undefined
        ? ""
        : `${target}×${ratio !== undefined && Math.min(ratio, meanRatio) < target ? ", missed" : ""}`,
      figure(stall),
    ]),
  ]);
}

/** Each workload that has a target, as a bar of its ratio on a logarithmic scale. */
export function chart(all: readonly Row[]): string {
  const rows = all.flatMap(({ title, ratio, target }) => (ratio && target ? [{ title, ratio, target }] : []));
  const x = (ratio: number): number => Math.round(330 + 60 * Math.log2(ratio));
  const height = 70 + 28 * rows.length;
  const grid = [1, 2, 4, 8, 16, 32].map(
    (ratio) =>
      `<path d="M${x(ratio)} 36V${height - 28}" stroke="#ddd"/><text x="${x(ratio)}" y="${height - 12}" text-anchor="middle">${ratio}×</text>`,
  );
  const bars = rows.map(({ title, ratio, target }, index) => {
    const y = 42 + 28 * index;
    return (
      `<text x="300" y="${y + 13}" text-anchor="end">${title.replaceAll("`", "").replaceAll(">", "&gt;")}</text>` +
      `<path d="M${x(1)} ${y + 9}H${x(ratio)}" stroke="#2b6cb0" stroke-width="18"/>` +
      `<path d="M${x(target)} ${y - 3}v24" stroke="#dd6b20" stroke-width="2"/>` +
      `<text x="${Math.max(x(ratio), x(target), x(1)) + 8}" y="${y + 13}">${figure(ratio)}×</text>`
    );
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 ${height}" font-family="sans-serif" font-size="13" fill="#222">
<rect width="760" height="${height}" fill="#fff"/>
<text x="380" y="22" text-anchor="middle" font-weight="bold">Upstream's median time over Isomode's (orange: the target)</text>
${[...grid, ...bars].join("\n")}
</svg>
`;
}
