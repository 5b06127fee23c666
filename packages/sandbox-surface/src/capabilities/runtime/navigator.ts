import { textArgument } from "../../idl/convert.ts";
import { defineInterface, defineReadonly } from "../../idl/interface.ts";
import { web } from "../../kernel/kernel.ts";

type Fetch = (url: string, init: object) => Promise<{ body: { cancel(): Promise<void> } | null }>;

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
    const fetch = web.fetch as Fetch | undefined;
    fetch?.(address, { method: "POST", body })
      .then((response) => response.body?.cancel())
      .catch(() => {});
    return fetch !== undefined;
  }
}

defineInterface(Navigator, { name: "Navigator", constructible: false });

export const navigator: object = new Navigator();
