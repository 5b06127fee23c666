import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Gateway } from "../gateway.ts";
import { nearest } from "../names.ts";
import { listWithin } from "../values.ts";
import { answerOf } from "./answer.ts";
import { Calls, type Requester } from "./calls.ts";
import { hostName, preludeOf } from "./namespaces.ts";
import { SessionFiles } from "./session-files.ts";

const bytesOfList = 300;

/** The `execute` tool. */
export async function execute(
  code: string,
  gateway: Gateway,
  files: SessionFiles,
  requester: Requester,
): Promise<CallToolResult> {
  const { servers, search, sandbox, config } = gateway;
  // A program cannot make code from strings, so it can use only the servers that it spells out.
  const namespaces = servers
    .filter((server) => code.includes(server.config.namespace))
    .map(
      (server) => [server.config.namespace, search.visibleTools(server).map(({ identifier }) => identifier)] as const,
    );
  const calls = new Calls(gateway, requester);
  const before = files.snapshot();
  const outcome = await sandbox.run({
    code,
    provider: { name: hostName, fns: { call: calls.make.bind(calls) }, prelude: preludeOf(new Map(namespaces)) },
    sessionId: requester.sessionId,
    files: before,
    signal: requester.signal,
    onLog: requester.report,
  });

  const notes: string[] = [];
  const failed = outcome.error !== undefined;
  const pending = listWithin(calls.pending, bytesOfList);
  calls.end(failed);
  if (pending) {
    notes.push(
      failed
        ? `These calls had no answer yet, and were cancelled: ${pending}.`
        : `The program ended without awaiting: ${pending}.`,
    );
  }
  const [, unknownName] =
    /([\p{ID_Continue}$]+) is not defined/u.exec(outcome.error?.slice(0, bytesOfList) ?? "") ?? [];
  if (unknownName) {
    const known = nearest(
      unknownName,
      servers.map((server) => server.config.namespace),
    );
    notes.push(`The servers are: ${listWithin(known, bytesOfList) || "none"}.`);
  }
  if (outcome.files && !files.merge(before, outcome.files)) {
    notes.push(
      `This program's changes to /tmp were not kept: they clash with another's, or pass ${SessionFiles.capacity}.`,
    );
  }
  return answerOf(outcome, notes, { files, secrets: config.secrets, length: config.settings.answerLength });
}
