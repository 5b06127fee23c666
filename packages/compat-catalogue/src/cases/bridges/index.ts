import type { Case } from "../../case/case.ts";
import { compression } from "./compression.ts";
import { costly } from "./costly.ts";
import { cryptoEdges } from "./crypto-edges.ts";
import { cryptoPairs } from "./crypto-pairs.ts";
import { crypto } from "./crypto.ts";
import { libraries } from "./libraries.ts";
import { everyday } from "./everyday.ts";
import { fetching, offline } from "./fetch.ts";
import { servers } from "./servers.ts";
import { websocket } from "./websocket.ts";

export const bridgesCases: readonly Case[] = [
  ...fetching,
  ...offline,
  ...websocket,
  ...servers,
  ...crypto,
  ...cryptoPairs,
  ...compression,
  ...costly,
  ...libraries,
  ...everyday,
  ...cryptoEdges,
];
