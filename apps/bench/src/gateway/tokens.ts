// One task, scripted both ways with no wasted step: total the unpaid invoices in twelve monthly files by customer, and
// record the three largest debtors in the memory server. No model is run.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/client";
import { countTokens } from "gpt-tokenizer";
import { call, connect, type Entry, gatewayFor, published } from "./clients.ts";

export interface Tokens {
  /** The tools' names, descriptions and input schemas. */
  readonly definitions: number;
  /** Those, and every call and answer. */
  readonly context: number;
  /** The context, summed over the model's turns, each of which reads it again. */
  readonly read: number;
}

const months = 12;
const invoicesInMonth = 40;

/** Counts what passes through the model. */
class Transcript implements Tokens {
  definitions = 0;
  context = 0;
  read = 0;

  async list(clients: readonly Client[]): Promise<void> {
    for (const client of clients) {
      const { tools } = await client.listTools();
      this.definitions += countTokens(
        JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
      );
    }
    this.read = this.context = this.definitions;
  }

  async turn(client: Client, name: string, args: Record<string, unknown>): Promise<string> {
    const answer = await call(client, name, args);
    this.context += countTokens(JSON.stringify({ name, args })) + countTokens(answer);
    this.read += this.context;
    return answer;
  }
}

function writeInvoices(folder: string): void {
  mkdirSync(folder);
  for (let month = 1; month <= months; month++) {
    const rows = Array.from({ length: invoicesInMonth }, (_, index) => {
      const id = month * 100 + index;
      return [
        `INV-${id}`,
        `Customer ${(id * 7) % 23}`,
        ((id * 37) % 900) + 100,
        id % 3 === 0 ? "unpaid" : "paid",
      ].join();
    });
    writeFileSync(join(folder, `month-${month}.csv`), ["invoice,customer,amount,status", ...rows].join("\n"));
  }
}

/** The program has this function's text. Without the gateway, the model is taken to add up in its head, for free. */
function debtors(csv: string): object[] {
  const owed = new Map<string, number>();
  for (const [, name = "", amount, status] of csv.split("\n").map((line) => line.split(","))) {
    if (status === "unpaid") owed.set(name, (owed.get(name) ?? 0) + Number(amount));
  }
  const largest = [...owed].sort((a, b) => b[1] - a[1]).slice(0, 3);
  return largest.map(([name, sum]) => ({ name, entityType: "debtor", observations: [`Owes ${sum}`] }));
}

export async function measureTokens(folder: string): Promise<Record<"without" | "with", Tokens>> {
  const path = join(folder, "invoices");
  writeInvoices(path);
  const serversFor = (graph: string): Record<"files" | "memory" | "everything", Entry> => ({
    files: published("filesystem", path),
    memory: { ...published("memory"), env: { MEMORY_FILE_PATH: join(folder, graph) } },
    everything: published("everything", "stdio"),
  });

  const without = new Transcript();
  const servers = serversFor("without.jsonl");
  await using files = await connect(servers.files);
  await using memory = await connect(servers.memory);
  await using everything = await connect(servers.everything);
  await without.list([files, memory, everything]);
  const paths = (await without.turn(files, "search_files", { path, pattern: "*.csv" })).split("\n");
  const entities = debtors(await without.turn(files, "read_multiple_files", { paths }));
  await without.turn(memory, "create_entities", { entities });

  const through = new Transcript();
  await using gateway = await connect(gatewayFor(serversFor("with.jsonl"), folder));
  await call(gateway, "execute", {
    code: "await Promise.all([files.list_allowed_directories(), memory.read_graph(), everything.get_env()])",
  });
  await through.list([gateway]);
  assert.match(
    await through.turn(gateway, "search", { query: "search files, read multiple files" }),
    /read_multiple_files\(/,
  );
  assert.match(await through.turn(gateway, "search", { query: "create entities" }), /create_entities\(/);
  // A model must see the columns before it can write the program.
  const sample = JSON.stringify({ paths: [join(path, "month-1.csv")] });
  await through.turn(gateway, "execute", {
    code: `(await files.read_multiple_files(${sample})).content.slice(0, 200)`,
  });
  const code = `const found = await files.search_files(${JSON.stringify({ path, pattern: "*.csv" })});
const { content } = await files.read_multiple_files({ paths: found.content.split("\\n") });
return memory.create_entities({ entities: (${debtors.toString()})(content) });`;
  await through.turn(gateway, "execute", { code });

  assert.equal(entities.length, 3);
  assert.equal(readFileSync(join(folder, "with.jsonl"), "utf8"), readFileSync(join(folder, "without.jsonl"), "utf8"));
  return { without, with: through };
}
