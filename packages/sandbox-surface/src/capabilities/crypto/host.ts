import { bridge } from "../../kernel/kernel.ts";
import type { CryptoBridge } from "../../port/crypto.ts";

export const host = bridge<CryptoBridge>("crypto");
