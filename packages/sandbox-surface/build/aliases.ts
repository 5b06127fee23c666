/** What a bundled library gets when it imports one of these: a file under `src/capabilities`. */
export const ALIASES: Readonly<Record<string, string>> = {};
