export const number = (count: number): string => count.toLocaleString("en-US");

/** Any text as a code span on one line. */
export const code = (text: string): string =>
  (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``).replaceAll("\n", " ");

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}
