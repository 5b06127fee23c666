/** A release of `@cloudflare/codemode`. */
export type Version = `${number}.${number}.${number}`;

export function isVersion(text: string): text is Version {
  return /^\d+\.\d+\.\d+$/.test(text);
}

export function compareVersions(a: Version, b: Version): number {
  return a.localeCompare(b, "en", { numeric: true });
}

export function isBefore(version: Version, boundary: Version): boolean {
  return compareVersions(version, boundary) < 0;
}
