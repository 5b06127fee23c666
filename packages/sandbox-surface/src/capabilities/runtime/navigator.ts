import { textArgument } from "../../idl/convert.ts";
import { defineInterface, defineReadonly } from "../../idl/interface.ts";
import { isGlobalScope, web } from "../../kernel/kernel.ts";
import defer * as beacons from "../fetch/fetch.ts";

export class Navigator {
  static is(value: unknown): boolean {
    return value === navigator;
  }

  constructor() {
    defineReadonly(this, {
      languages: ["en"],
      language: "en",
      platform: "",
      hardwareConcurrency: 1,
      userAgent: "Cloudflare-Workers",
    });
  }

  /** Posts and forgets: no failure reaches the program. */
  sendBeacon(url: unknown, body?: unknown): boolean {
    const address = textArgument(url, 1);
    if (isGlobalScope()) return false;
    if (web.fetch) beacons.sendBeacon(address, body);
    return web.fetch !== undefined;
  }
}

defineInterface(Navigator, { name: "Navigator", constructible: false });

export const navigator: object = new Navigator();
