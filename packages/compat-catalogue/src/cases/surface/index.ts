import type { Case } from "../../case/case.ts";

export const surfaceCases: readonly Case[] = [];
