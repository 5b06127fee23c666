import type { Case } from "../case/case.ts";
import { bridgesCases } from "./bridges/index.ts";
import { contractCases } from "./contract/index.ts";
import { integrationCases } from "./integrations/index.ts";
import { languageCases } from "./language/index.ts";
import { nodeCases } from "./node/index.ts";
import { surfaceCases } from "./surface/index.ts";

/** Every written case. */
export const cases: readonly Case[] = [
  ...contractCases,
  ...integrationCases,
  ...languageCases,
  ...surfaceCases,
  ...bridgesCases,
  ...nodeCases,
];
