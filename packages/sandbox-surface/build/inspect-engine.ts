import type { Plugin } from "rolldown";

/** The library ships minified, so a patch would repeat all of it. Each edit must find its place. */
const EDITS: readonly (readonly [RegExp, string])[] = [
  [/=\w+\.getProxyDetails,/, "=$$engine.getProxyDetails,"],
  [/=\w+\.getConstructorName,/, "=$$engine.getConstructorName,"],
  [
    /function (\w+)\((\w,\w,\w,\w)\)\{(?=if\("object"!==\w\(\w\)&&"function"!=typeof)/,
    "function $1($2){return $$engine.formatValue($$format,$2)}function $$format($2){",
  ],
];

/** Has node-inspect-extracted ask `node-util/engine.ts` what Node's `inspect` asks V8. */
export function inspectEngine(): Plugin {
  return {
    name: "inspect-engine",
    transform: {
      filter: { id: /node-inspect-extracted[\\/]dist/ },
      handler(code) {
        const edited = EDITS.reduce((text, [place, replacement]) => {
          if (!place.test(text)) this.error(`node-inspect-extracted no longer has ${place}.`);
          return text.replace(place, replacement);
        }, code);
        return `const $engine = require("inspect-engine");${edited}`;
      },
    },
  };
}
