/** Shorthands that a program gets only if it calls them, so that each case stays a few lines and self-contained. */
const shorthands = {
  attempt:
    "const attempt = async (f) => { try { return await f() } catch (e) { return `${e?.name}: ${e?.message}` } };",
  hex: "const hex = (b) => Array.from(ArrayBuffer.isView(b) ? new Uint8Array(b.buffer, b.byteOffset, b.byteLength) : new Uint8Array(b), (x) => x.toString(16).padStart(2, '0')).join('');",
  utf8: "const utf8 = (text) => new TextEncoder().encode(text);",
};

/** Wraps statements in an async arrow function, with whichever of `attempt`, `hex` and `utf8` they use. */
export function programOf(body: string): string {
  const used = Object.entries(shorthands).filter(([name]) =>
    new RegExp(String.raw`(?<![\w$.'"\x60]|const )${name}\(|\(${name}\)`).test(body),
  );
  return `async () => { ${used.map(([, source]) => `${source} `).join("")}${body}\n}`;
}

/**
 * The tag for a program's body. Backslashes reach the program as typed, except in `` \` `` and `\${`,
 * which stand for a backtick and an interpolation of the program's own.
 */
export function program(text: TemplateStringsArray, ...values: readonly (string | number)[]): string {
  const raw = text.raw.map((part) => part.replaceAll(/\\(`|\$(?=\{))/g, "$1"));
  return programOf(String.raw({ raw }, ...values));
}
