import type { Case } from "../../case/case.ts";
import { logs } from "./logs.ts";

export const contractCases: readonly Case[] = [...logs];
