// Each check travels into the sandbox as text and says whether one entry holds, as that entry's own test would.

type Fields = Record<string, string>;

function parsesUrl(entry: Fields & { input: string; base: string | null; failure?: true }): boolean {
  const parse = (): URL => (entry.base === null ? new URL(entry.input) : new URL(entry.input, entry.base));
  if (entry.failure) {
    try {
      return !parse();
    } catch (error) {
      return error instanceof TypeError;
    }
  }
  const url = parse();
  const names = "href origin protocol username password host hostname port pathname search hash searchParams";
  return names.split(" ").every((name) => !(name in entry) || String(Reflect.get(url, name)) === entry[name]);
}

function setsUrlPart(entry: { part: string; href: string; new_value: string; expected: Fields }): boolean {
  const url = new URL(entry.href);
  Reflect.set(url, entry.part, entry.new_value);
  return Object.entries(entry.expected).every(([name, value]) => Reflect.get(url, name) === value);
}

function encodesHost({ input, output }: { input: string; output: string | null }): boolean {
  const assigned = Object.assign(new URL("https://x/x"), { hostname: input });
  return (URL.parse(`https://${input}/x`)?.host ?? null) === output && assigned.hostname === (output ?? "x");
}

interface PatternMatch {
  input: string;
  groups: Record<string, string | null | undefined>;
}

interface PatternEntry {
  pattern: unknown[];
  inputs?: unknown[];
  expected_obj?: Fields | "error";
  expected_match?: Record<string, PatternMatch> | "error" | null;
}

function matchesPattern({
  pattern: args,
  inputs = [],
  expected_obj: parts,
  expected_match: match,
}: PatternEntry): boolean {
  const refuses = (action: () => unknown): boolean => {
    try {
      action();
      return false;
    } catch (error) {
      return error instanceof TypeError;
    }
  };
  // A missing class must not pass for one that refuses.
  const Pattern: unknown = Reflect.get(globalThis, "URLPattern");
  if (typeof Pattern !== "function") return false;
  const construct = () => Reflect.construct(Pattern, args);
  if (parts === "error") return refuses(construct);
  const pattern = construct();
  if (!Object.entries(parts ?? {}).every(([name, value]) => pattern[name] === value)) return false;
  if (match === "error") return refuses(() => pattern.test(...inputs)) && refuses(() => pattern.exec(...inputs));
  const found = pattern.exec(...inputs);
  if (pattern.test(...inputs) !== Boolean(match)) return false;
  if (!match) return found === null;
  // The data writes a group that took no part as null.
  const write = ({ input, groups }: PatternMatch): string =>
    JSON.stringify([
      input,
      Object.keys(groups)
        .toSorted()
        .map((name) => [name, groups[name] ?? null]),
    ]);
  return Object.entries(match).every(([name, part]) => name === "inputs" || write(found[name]) === write(part));
}

async function fetchesDataUrl([url, type, bytes]: [string, string | null, number[]?]): Promise<boolean> {
  if (type === null)
    return fetch(url).then(
      () => false,
      (error: unknown) => error instanceof TypeError,
    );
  const response = await fetch(url);
  const body = new Uint8Array(await response.arrayBuffer());
  return response.headers.get("content-type") === type && body.join() === bytes?.join();
}

function decodesBase64([text, bytes]: [string, number[] | null]): boolean {
  try {
    return atob(text) === String.fromCharCode(...(bytes ?? [])) && bytes !== null;
  } catch (error) {
    return bytes === null && error instanceof DOMException && error.name === "InvalidCharacterError";
  }
}

async function parsesMimeType({ input, output }: { input: string; output: string | null }): Promise<boolean> {
  const blob = await new Response(new Uint8Array(), { headers: [["content-type", input]] }).blob();
  return blob.type === (output ?? "");
}

/** The check for each data file. */
export const checks: Readonly<Record<string, (entry: never) => boolean | Promise<boolean>>> = {
  "urltestdata.json": parsesUrl,
  "setters_tests.json": setsUrlPart,
  "toascii.json": encodesHost,
  "urlpatterntestdata.json": matchesPattern,
  "data-urls.json": fetchesDataUrl,
  "base64.json": decodesBase64,
  "mime-types.json": parsesMimeType,
};
