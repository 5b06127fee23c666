import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type RunCommand, UsageError } from "./arguments.ts";

export interface Source {
  /** What errors call it. */
  readonly name: string;
  readonly text: string;
}

/** Without a byte order mark, UTF-16 shows in the zero beside the first character, which is nearly always ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array, name: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split("\uFFFD", 1)[0]?.split("\n").length;
    throw new UsageError(`${name} is not valid ${encoding.toUpperCase()} at line ${line}. Save it as UTF-8.`);
  }
}

async function readBytes(file: string | undefined): Promise<Uint8Array> {
  if (file === undefined) {
    if (process.stdin.isTTY) throw new UsageError("No program: give a file, -e <code>, or pipe one in.");
    return buffer(process.stdin);
  }
  try {
    return await readFile(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === "ENOENT" ? "no such file" : code === "EISDIR" ? "it is a directory" : message;
    throw new UsageError(`Cannot read ${file}: ${reason}.`);
  }
}

export async function readSource({ file, code }: RunCommand): Promise<Source> {
  const name = code === undefined ? (file ?? "<stdin>") : "<eval>";
  const text = code ?? decode(await readBytes(file), name);
  // A shebang's line stays, empty, so that the others keep their numbers.
  return { name, text: text.replace(/\r\n?/g, "\n").replace(/^#!.*/, "") };
}
