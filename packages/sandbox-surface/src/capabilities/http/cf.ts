import { wrongField } from "../../idl/call-site.ts";
import { isObject } from "../../kernel/kernel.ts";

const { parse, stringify } = JSON;

/** A copy of the `cf` member of the dictionary that workerd calls `dictionary`. It copies through JSON. */
export function copyCf(cf: unknown, dictionary: string): object | undefined {
  if (cf === undefined) return undefined;
  if (!isObject(cf)) throw wrongField(dictionary, "cf", "Object");
  return parse(stringify(cf));
}
