import { program } from "../../case/program.ts";

/** `each(f, g)` runs functions in turn and lists what they give. An error is listed by its name, code and message. */
const each =
  "const each = async (...fs) => { const all = []; for (const f of fs) { try { all.push(await f()) } catch (e) { all.push(`${e?.name} ${e?.code}: ${e?.message}`) } } return all };";

/** A tag like `program`, whose programs start with `preamble` and may use `each`. */
export function programAfter(preamble: string): typeof program {
  return (text, ...values) => {
    const [first, ...rest] = text.raw;
    const usesEach = /\beach\(/.test(preamble + text.raw.join());
    const raw = [`${usesEach ? `${each} ` : ""}${preamble} ${first}`, ...rest];
    return program(Object.assign([...raw], { raw }), ...values);
  };
}

/** Programs that have a `node:` module as `name`. */
export function programWith(name: string, module: string = name, preamble = ""): typeof program {
  return programAfter(`const ${name} = await import('node:${module}'); ${preamble}`);
}
