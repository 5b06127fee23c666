import type { Case } from "../../case/case.ts";
import { collections } from "./collections.ts";
import { intl } from "./intl.ts";
import { objects, webAssembly } from "./objects.ts";
import { primitives } from "./primitives.ts";

export const languageCases: readonly Case[] = [...collections, ...primitives, ...objects, ...intl, ...webAssembly];
