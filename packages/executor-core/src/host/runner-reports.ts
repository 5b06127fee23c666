// What a runner reports is checked here before the host believes it.
import type { Failure, FailureKind } from "../protocol/failure.ts";
import { ProtocolError } from "../protocol/frames.ts";
import { isRecord } from "./options.ts";

/** The other kinds are the host's to declare. */
const reportableKinds: readonly FailureKind[] = ["syntax", "thrown", "memory", "limit", "aborted", "crashed"];

const isPosition = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

export function readFailure(text: string): Failure {
  const report: unknown = JSON.parse(text);
  const { kind: claimed, message, line, column, stack } = isRecord(report) ? report : ({} as Record<string, unknown>);
  const kind = reportableKinds.find((candidate) => candidate === claimed);
  if (kind === undefined || typeof message !== "string" || message === "")
    throw new ProtocolError("a malformed failure");
  return {
    kind,
    message,
    ...(isPosition(line) && isPosition(column) && { line, column }),
    ...(typeof stack === "string" && { stack }),
  };
}

export function readLogLine(text: string): string {
  const line: unknown = JSON.parse(text);
  if (typeof line !== "string") throw new ProtocolError("a malformed log line");
  return line;
}
