import { parseArgs } from "node:util";

export const usage = `Usage: isomode run [file] [options]
       isomode bundle <file> --package <name>... [--force]
       isomode doctor [--node <path>]

Runs a Code Mode program in the sandbox. The program comes from the file, from -e,
or else from standard input. It may be TypeScript, or a Node script with require and fs.
The result goes to standard output, and logs to standard error as they come.
"bundle" prebuilds packages into a file, for where there is no node_modules.
"doctor" checks the installation, and gives the remedy for whatever fails.

Options:
  -e, --eval <code>     the program itself
  --tools <module>      a module whose functions the program calls as codemode.<name>(),
                        or whose default export is a list of providers
  --allow-host <host>   let fetch and WebSocket reach this host (repeatable; default: none)
  --proxy <url|env>     reach those hosts through this proxy, or as HTTP_PROXY and its kin say
  --package <name>      let the program import this installed package (repeatable)
  --bundle <file>       let it import the packages in a file that "bundle" made
  --file <path>         put this file or folder in /tmp, under its own name (repeatable)
  --out <folder>        write there what the program made or changed in /tmp
  --force               replace files that exist
  --timeout <ms>        time limit in milliseconds (default: 60000)
  --memory <MB>         memory limit in megabytes (default: 128)
  --json                print the result, logs, failure and statistics as one JSON object
  --node <path>         for "doctor": the pool's nodePath, if the application sets one
  -h, --help            show this help
  -v, --version         show the version

Exit codes: 0 the program succeeded, 1 it failed, 2 the command or its input was wrong.
`;

/** The command or its input is wrong, and no program was run. */
export class UsageError extends Error {}

export interface RunCommand {
  readonly name: "run";
  /** `undefined` is standard input, unless there is `code`. */
  readonly file: string | undefined;
  readonly code: string | undefined;
  readonly tools: readonly string[];
  readonly hosts: readonly string[];
  readonly proxy: string | undefined;
  readonly timeout: number | undefined;
  readonly memory: number | undefined;
  readonly json: boolean;
  readonly packages: readonly string[];
  readonly bundle: string | undefined;
  readonly files: readonly string[];
  readonly out: string | undefined;
  readonly force: boolean;
}

export interface BundleCommand {
  readonly name: "bundle";
  readonly file: string;
  readonly packages: readonly string[];
  readonly force: boolean;
}

interface DoctorCommand {
  readonly name: "doctor";
  readonly node: string | undefined;
}

export type Command = RunCommand | BundleCommand | DoctorCommand | { readonly name: "help" | "version" };

const options = {
  eval: { type: "string", short: "e" },
  tools: { type: "string", multiple: true },
  "allow-host": { type: "string", multiple: true },
  proxy: { type: "string" },
  package: { type: "string", multiple: true },
  bundle: { type: "string" },
  file: { type: "string", multiple: true },
  out: { type: "string" },
  force: { type: "boolean" },
  timeout: { type: "string" },
  memory: { type: "string" },
  json: { type: "boolean" },
  node: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function wholeNumber(
  flag: string,
  text: string | undefined,
  unit: string,
  least: number,
  most: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} takes a whole number of ${unit} from ${least} to ${most}, but got "${text}".`);
}

export function readCommand(args: string[]): Command {
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, "."));
  }
  const { values, positionals } = parsed;
  const [name, file, ...more] = positionals;
  if (values.help || name === "help") return { name: "help" };
  if (values.version) return { name: "version" };
  if (name === "doctor") {
    const other = Object.keys(values).find((flag) => flag !== "node");
    if (other || file) throw new UsageError(`"doctor" does not take ${other ? `--${other}` : "a file"}.`);
    if (values.node === "") throw new UsageError("--node takes a path, but got none.");
    return { name, node: values.node };
  }
  if (name !== "run" && name !== "bundle")
    throw new UsageError(
      name ? `Unknown command "${name}". The command is "run", "bundle" or "doctor".` : 'The command "run" is missing.',
    );
  if (values.node !== undefined) throw new UsageError(`"${name}" does not take --node.`);
  if (more.length > 0) throw new UsageError(`One file at a time, but got "${file}" and "${more[0]}".`);
  const packages = (values.package ?? []).flatMap((names) => names.split(","));
  const force = values.force ?? false;
  if (name === "bundle") {
    const other = Object.keys(values).find((flag) => flag !== "package" && flag !== "force");
    if (other) throw new UsageError(`"bundle" does not take --${other}.`);
    if (!file || packages.length === 0)
      throw new UsageError('"bundle" needs a file to write, and at least one --package.');
    return { name, file, packages, force };
  }
  if (packages.length > 0 && values.bundle !== undefined) throw new UsageError("Give --package or --bundle, not both.");
  if (force && values.out === undefined) throw new UsageError("--force needs --out.");
  if (file !== undefined && values.eval !== undefined) throw new UsageError("Give a file or -e, not both.");
  return {
    name,
    file: file === "-" ? undefined : file,
    code: values.eval,
    tools: values.tools ?? [],
    hosts: (values["allow-host"] ?? []).flatMap((hosts) => hosts.split(",")),
    proxy: values.proxy,
    timeout: wholeNumber("timeout", values.timeout, "milliseconds", 1, 2 ** 31 - 1),
    memory: wholeNumber("memory", values.memory, "megabytes", 8, 65_536),
    json: values.json ?? false,
    packages,
    bundle: values.bundle,
    files: values.file ?? [],
    out: values.out,
    force,
  };
}
