// The tables of what differs from the reference, from the blocked cases.
import { type Case, defects } from "@isomode/compat-catalogue";
import { code, table } from "./markdown.ts";

type Kind = (typeof defects)[keyof typeof defects]["kind"];
type Pinned = NonNullable<Case["blocked"]>["target"];

const LONGEST_OUTCOME = 70;

const ofKind = (kind: Kind): [name: string, summary: string][] =>
  Object.entries(defects).flatMap(([name, defect]) => (defect.kind === kind ? [[name, defect.summary]] : []));

export function summaryOf(kind: Kind): string {
  return table(
    ["Name", "What differs"],
    ofKind(kind).map(([name, summary]) => [code(name), summary]),
  );
}

function outcomeOf({ rejected, error, result, logs, calls }: Pinned): string {
  const failure = rejected ?? error ?? undefined;
  const value = result === undefined ? (calls ?? logs ?? "no error") : result;
  const text =
    failure instanceof RegExp ? failure.source.replaceAll("\\", "") : String(failure ?? JSON.stringify(value));
  const shown = code(text.length > LONGEST_OUTCOME ? `${text.slice(0, LONGEST_OUTCOME)}…` : text);
  return failure === undefined ? shown : `${rejected ? "rejects" : "fails"}: ${shown}`;
}

export function blockedCases(kind: Kind, cases: readonly Case[]): string {
  const rows = ofKind(kind).flatMap(([name]) =>
    cases.flatMap(({ id, blocked }) =>
      blocked?.by === name ? [[code(name), id, outcomeOf(blocked.reference), outcomeOf(blocked.target)]] : [],
    ),
  );
  return table(["Name", "Case", "Reference", "Isomode"], rows);
}
