import type { Case } from "../../case/case.ts";

export const nodeCases: readonly Case[] = [];
