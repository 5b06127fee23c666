import { define, defineValue, markNative } from "../../kernel/kernel.ts";

/** Getters that later engines replaced with methods such as `getWeekInfo`. */
const WITHDRAWN = ["calendars", "collations", "hourCycles", "numberingSystems", "textInfo", "timeZones", "weekInfo"];

/** An engine with no `variants` getter also ignores that option. */
function constructWithVariants(Locale: typeof Intl.Locale, args: unknown[], newTarget: Function): object {
  const locale: Intl.Locale = Reflect.construct(Locale, args, newTarget);
  const { variants }: { variants?: string } = Object(args[1]);
  if (variants === undefined) return locale;
  if (!/^(?:(?:[a-z\d]{5,8}|\d[a-z\d]{3})(?:-(?!$)|$))+$/i.test(variants))
    throw new RangeError("Incorrect locale information provided");
  const base = [locale.language, locale.script, locale.region, variants].filter(Boolean).join("-");
  return Reflect.construct(Locale, [base + locale.toString().slice(locale.baseName.length)], newTarget);
}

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
  const face = markNative(new Proxy(Locale, { construct: constructWithVariants }), "Locale");
  defineValue(prototype, "constructor", face, false);
  return face;
}
