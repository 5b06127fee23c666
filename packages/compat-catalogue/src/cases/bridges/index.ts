import type { Case } from "../../case/case.ts";
import { fetching, offline } from "./fetch.ts";
import { websocket } from "./websocket.ts";

export const bridgesCases: readonly Case[] = [...fetching, ...offline, ...websocket];
