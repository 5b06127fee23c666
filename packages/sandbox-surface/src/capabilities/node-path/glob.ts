import picomatch from "picomatch/posix";

export function globMatcher(pattern: string): (path: string) => boolean {
  return pattern === ""
    ? (path) => path === ""
    : picomatch(pattern, { nonegate: true, strictSlashes: true, posix: true });
}
