import type { Case } from "../../case/case.ts";

export const bridgesCases: readonly Case[] = [];
