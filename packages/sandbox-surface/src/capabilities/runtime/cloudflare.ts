import { defineInterface, defineReadonly } from "../../idl/interface.ts";
import { FLAGS } from "./compatibility-flags.ts";

class Platform {
  static is(value: unknown): boolean {
    return value === Cloudflare;
  }

  constructor() {
    const flags: Record<string, boolean> = Object.create(null);
    for (const [, off, name] of FLAGS.matchAll(/(!?)(\S+)/g)) flags[name!] = !off;
    defineReadonly(this, { compatibilityFlags: Object.freeze(flags) });
  }
}

defineInterface(Platform, { name: "Cloudflare", constructible: false });

export const Cloudflare: object = new Platform();
export const origin = "null";
