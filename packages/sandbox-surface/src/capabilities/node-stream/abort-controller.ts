// What readable-stream gets for its "abort-controller" import.
import { web } from "../../kernel/kernel.ts";

export const { AbortController, AbortSignal } = web;
