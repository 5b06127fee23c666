import defer * as tables from "./idna-tables.ts";

/** Stands in for tr46, which whatwg-url calls only for a host name that is not ASCII. */
export const toASCII: typeof tables.toASCII = (domain, options) => tables.toASCII(domain, options);
