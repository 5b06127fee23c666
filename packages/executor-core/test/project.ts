import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const made = [];
afterAll(() => made.forEach((directory) => rmSync(directory, { recursive: true })));

/** A folder with these files. A record is written as JSON, and `{ link }` is a symbolic link. */
export function project(files) {
  const directory = mkdtempSync(join(tmpdir(), "isomode-project-"));
  made.push(directory);
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(path, content);
    else if (content.link) symlinkSync(content.link, path);
    else writeFileSync(path, JSON.stringify(content));
  }
  return directory;
}

/** The files of an installed package. */
export function installed(name, manifest, files, folder = `node_modules/${name}`) {
  const all = { "package.json": { name, version: "1.0.0", ...manifest }, ...files };
  return Object.fromEntries(Object.entries(all).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** Exports `add(a, b)`, `fill(pages)`, which grows its memory and writes all of it, and `spin()`. */
export const wasm = Uint8Array.from(
  Buffer.from(
    [
      "0061736d01000000",
      "010e0360027f7f017f60017f00600000", // types
      "030403000102", // functions
      "0503010000", // memory
      "0715030361646400000466696c6c0001047370696e0002", // exports
      "0a2503", // code
      "0700200020016a0b",
      "1300200040001a410041012000411074fc0b000b",
      "070003400c000b0b",
    ].join(""),
    "hex",
  ),
);
