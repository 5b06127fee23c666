#!/usr/bin/env node
import { createRequire } from "node:module";
import { allowHosts, type Outbound } from "@isomode/host-bridges";
import { IsolateExecutor } from "../executor.ts";
import { readCommand, type RunCommand, usage, UsageError } from "./arguments.ts";
import { formatFailure, formatJson, formatResult } from "./report.ts";
import { readSource } from "./source.ts";
import { loadProviders } from "./tools.ts";

/** Resolves once the text is out, or its reader has gone, as `head` does. */
function print(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  return new Promise((resolve) => stream.once("error", resolve).write(text, resolve));
}

function outboundOf({ hosts, proxy }: RunCommand): Outbound | null {
  try {
    const outbound = allowHosts(hosts, { proxy });
    return hosts.length > 0 ? outbound : null;
  } catch (error) {
    const { message } = error as Error;
    throw new UsageError(
      message
        .replace(/^allowHosts: (?=")/, "--allow-host ")
        .replace(/^allowHosts: /, "")
        .replace('the option "proxy"', "--proxy"),
    );
  }
}

async function run(command: RunCommand): Promise<number> {
  const globalOutbound = outboundOf(command);
  const source = await readSource(command);
  const providers = await loadProviders(command.tools);
  const { timeout, memory: memoryLimit } = command;
  const executor = new IsolateExecutor({ timeout, memoryLimit, globalOutbound, assist: true });

  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interruption.abort(signal));
  // A reader that has gone, as `head` does, must not end the run.
  process.stderr.on("error", () => {});
  const onLog = command.json ? undefined : (line: string) => process.stderr.write(`${line}\n`);
  const outcome = await executor.run(source.text, providers, { signal: interruption.signal, onLog });

  const { result, failure } = outcome;
  if (command.json) await print(process.stdout, formatJson(outcome));
  else {
    await print(process.stderr, failure ? formatFailure(failure, source) : "");
    await print(process.stdout, formatResult(result));
  }
  if (interruption.signal.aborted) return interruption.signal.reason === "SIGINT" ? 130 : 143;
  return failure ? 1 : 0;
}

async function main(args: string[]): Promise<number> {
  try {
    const command = readCommand(args);
    if (command.name === "run") return await run(command);
    const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
    await print(process.stdout, command.name === "help" ? usage : `${version}\n`);
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    await print(process.stderr, `isomode: ${error.message}\nRun "isomode --help" for the options.\n`);
    return 2;
  }
}

// A tool may have left a timer or a connection open.
process.exit(await main(process.argv.slice(2)));
