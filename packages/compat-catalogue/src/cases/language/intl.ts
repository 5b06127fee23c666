import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const formatter = (name: string, options: string, calls: string): string =>
  program`const f = new Intl.${name}('en-US', ${options}); return [f.resolvedOptions().locale, Intl.${name}.supportedLocalesOf(['de', 'zz']), ${calls}]`;

export const intl = defineCases("language/Intl", [
  {
    name: "dates",
    code: formatter(
      "DateTimeFormat",
      "{ dateStyle: 'medium', timeZone: 'Europe/Paris' }",
      "f.format(0), f.formatToParts(0), f.formatRange(0, 1e9), f.formatRangeToParts(0, 1e9).length",
    ),
  },
  {
    name: "numbers",
    code: formatter(
      "NumberFormat",
      "{ style: 'currency', currency: 'USD', notation: 'compact' }",
      "f.format(1234567), f.formatToParts(1), f.formatRange(1, 5), f.formatRangeToParts(1, 5).length",
    ),
  },
  { name: "collation", code: formatter("Collator", "{ numeric: true }", "['a10', 'a9', 'Á1'].sort(f.compare)") },
  {
    name: "plurals",
    code: formatter("PluralRules", "{ type: 'ordinal' }", "[1, 2, 3, 11].map((n) => f.select(n)), f.selectRange(1, 5)"),
  },
  {
    name: "relative times",
    code: formatter("RelativeTimeFormat", "{ numeric: 'auto' }", "f.format(-1, 'day'), f.formatToParts(3, 'week')"),
  },
  {
    name: "lists",
    code: formatter("ListFormat", "{ type: 'disjunction' }", "f.format(['a', 'b', 'c']), f.formatToParts(['a', 'b'])"),
  },
  { name: "display names", code: formatter("DisplayNames", "{ type: 'region' }", "f.of('SE')") },
  {
    name: "durations",
    code: formatter(
      "DurationFormat",
      "{ style: 'long' }",
      "f.format({ hours: 1, minutes: 2 }), f.formatToParts({ days: 2 })",
    ),
  },
  {
    name: "segments",
    code: formatter(
      "Segmenter",
      "{ granularity: 'grapheme' }",
      "Array.from(f.segment('a👍🏽é'), (part) => part.segment)",
    ),
  },
  {
    name: "V8's own break iterator",
    code: formatter("v8BreakIterator", "{ type: 'word' }", "f.adoptText('a bc'), f.first(), f.next()"),
  },
  {
    name: "locales",
    code: program`const l = new Intl.Locale('sv'); return [l.maximize().toString(), l.maximize().minimize().toString(), Intl.getCanonicalLocales('EN-us'), Intl.supportedValuesOf('unit').includes('meter')]`,
  },
  {
    name: "what a locale knows",
    code: program`const l = new Intl.Locale('sv-SE'); return [l.getCalendars(), l.getCollations().includes('emoji'), l.getHourCycles(), l.getNumberingSystems(), l.getTimeZones(), l.getTextInfo(), l.getWeekInfo()]`,
  },
]);
