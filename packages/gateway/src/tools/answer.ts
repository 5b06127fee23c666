import type { RunResult } from "@isomode/executor";
import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Secrets } from "../config/secrets.ts";
import { count, messageOf } from "../values.ts";
import { cutJson, cutText } from "./cutting.ts";
import { type Media, toPlainData } from "./plain-data.ts";
import { SessionFiles } from "./session-files.ts";

/** The SDK's clients close the connection on a message of 10 MB. */
const mostMediaCharacters = 8 * 2 ** 20;
const mostMedia = 20;
/** Of the answer's length, for the notes that say what was cut. */
const roomForNotes = 350;

export interface AnswerContext {
  readonly files: SessionFiles;
  readonly secrets: Secrets;
  readonly length: number;
}

/** What the model gets for a run: the result or the error, the logs, notes, and then images and sounds. */
export function answerOf(
  outcome: RunResult,
  givenNotes: readonly string[],
  { files, secrets, length }: AnswerContext,
): CallToolResult {
  const notes = [...givenNotes];
  const keep = (name: string, content: string): string => {
    const path = files.keepAnswer(name, content);
    return path
      ? `The whole is in ${path}, for a program to read.`
      : `It could not be kept: the session's files hold ${SessionFiles.capacity}.`;
  };

  const media: Media[] = [];
  const surplus: Media[] = [];
  let mediaCharacters = 0;
  const takeMedia = (item: Media): string => {
    const fits = media.length < mostMedia && mediaCharacters + item.data.length <= mostMediaCharacters;
    if (!fits) return `[${item.type} cut: item ${surplus.push(item) - 1} of the kept list]`;
    mediaCharacters += item.data.length;
    return `[${item.type} ${media.push(item)}]`;
  };

  let { error } = outcome;
  let data: unknown;
  try {
    // Again, since a host that the program may fetch from can echo its credential.
    data = secrets.redactData(toPlainData(outcome.result, takeMedia));
  } catch (thrown) {
    error = messageOf(thrown);
    media.length = surplus.length = 0;
  }
  if (surplus.length > 0)
    notes.push(`${count(surplus.length, "attachment")} did not fit. ${keep("media.json", JSON.stringify(surplus))}`);
  if (error !== undefined) data = `Error: ${secrets.redact(error)}`;

  let result = typeof data === "string" ? data : (JSON.stringify(data) ?? "");
  let logs = secrets.redact((outcome.logs ?? []).join("\n"));
  if (result.length + logs.length > length) {
    const room = length - roomForNotes;
    const roomForLogs = Math.max(room - result.length, Math.min(logs.length, Math.floor(room / 4)));
    if (result.length > room - roomForLogs) {
      const kept = keep(typeof data === "string" ? "result.txt" : "result.json", result);
      notes.push(
        `The ${error === undefined ? "result" : "error"} was cut from ${count(result.length, "character")}. ${kept}`,
      );
      result = typeof data === "string" ? cutText(data, room - roomForLogs) : cutJson(data, room - roomForLogs);
    }
    if (logs.length > roomForLogs) {
      notes.push(`The logs were cut from ${count(logs.length, "character")}. ${keep("logs.txt", logs)}`);
      logs = cutText(logs, roomForLogs);
    }
  }

  if (data === "") result = '""';
  if (!result && !logs) result = "The program returned nothing and logged nothing.";
  const texts = [result, logs && `Logs:\n${logs}`, notes.join("\n")].filter(Boolean);
  return {
    content: [...texts.map((text) => ({ type: "text" as const, text })), ...media],
    ...(error !== undefined && { isError: true }),
  };
}
