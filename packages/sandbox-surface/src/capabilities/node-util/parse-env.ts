import { validateString } from "../node-errors/validate.ts";

/** A name, then a quoted value that may span lines or else the rest of the line. */
const ASSIGNMENT = /^[^\S\n]*(?:export )?([^#=\n][^=\n]*)=[^\S\n]*(?:(["'`])([^]*?)\2.*|(.*))/gm;

export function parseEnv(content: unknown): Record<string, string> {
  validateString(content, "content");
  const variables: Record<string, string> = {};
  for (const [, spacedName = "", quote, quoted = "", bare = ""] of content.matchAll(ASSIGNMENT)) {
    const name = spacedName.trim();
    if (name === "" || name.startsWith("#")) continue;
    if (quote) variables[name] = quote === '"' ? quoted.replaceAll("\\n", "\n") : quoted;
    else variables[name] = /^["'`]./.test(bare) ? bare.slice(1) : bare.split("#")[0]!.trimEnd();
  }
  return variables;
}
