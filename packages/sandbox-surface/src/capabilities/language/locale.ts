import { define, markNative } from "../../kernel/kernel.ts";

/** Getters that later engines replaced with methods such as `getWeekInfo`. */
const WITHDRAWN = ["calendars", "collations", "hourCycles", "numberingSystems", "textInfo", "timeZones", "weekInfo"];

export function adjust(Locale: typeof Intl.Locale): unknown {
  const { prototype } = Locale;
  for (const name of WITHDRAWN) Reflect.deleteProperty(prototype, name);
  if (Object.hasOwn(prototype, "variants")) return Locale;
  const { get } = Object.getOwnPropertyDescriptor(
    {
      get variants(): string | undefined {
        const subtags = (Reflect.get(prototype, "baseName", this) as string).split("-").slice(1);
        return subtags.filter((subtag) => /^(?:\w{5,8}|\d\w{3})$/.test(subtag)).join("-") || undefined;
      },
    },
    "variants",
  )!;
  define(prototype, "variants", { get: markNative(get!, "variants"), configurable: true });
  return Locale;
}
