import type { Case } from "../../case/case.ts";
import { bindings } from "./bindings.ts";
import { ceilings } from "./ceilings.ts";
import { connectors } from "./connectors.ts";
import { defects } from "./defects.ts";
import { environment } from "./environment.ts";
import { errors } from "./errors.ts";
import { logs } from "./logs.ts";
import { modules } from "./modules.ts";
import { preludes } from "./preludes.ts";
import { providers } from "./providers.ts";
import { results } from "./results.ts";
import { shapes } from "./shapes.ts";
import { timeout } from "./timeout.ts";
import { pendingCalls, toolCalls } from "./tool-calls.ts";
import { toolNames } from "./tool-names.ts";
import { toolValues } from "./tool-values.ts";
import { valueEdges } from "./value-edges.ts";
import { wasm } from "./wasm.ts";
import { webValues } from "./web-values.ts";

export const contractCases: readonly Case[] = [
  ...shapes,
  ...providers,
  ...toolNames,
  ...preludes,
  ...toolCalls,
  ...pendingCalls,
  ...toolValues,
  ...results,
  ...connectors,
  ...webValues,
  ...logs,
  ...errors,
  ...timeout,
  ...modules,
  ...wasm,
  ...bindings,
  ...environment,
  ...defects,
  ...ceilings,
  ...valueEdges,
];
