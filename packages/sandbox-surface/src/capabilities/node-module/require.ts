import { builtinModule } from "../../kernel/kernel.ts";
import { invalidValue } from "../node-errors/errors.ts";

/** Node's list, which workerd gives whole, though at the reference's date it has only some of them. */
export const builtinModules: readonly string[] = Object.freeze(
  `_http_agent _http_client _http_common _http_incoming _http_outgoing _http_server _stream_duplex _stream_passthrough
  _stream_readable _stream_transform _stream_wrap _stream_writable _tls_common _tls_wrap assert assert/strict
  async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns dns/promises domain
  events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix path/win32
  perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers stream/promises
  stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm wasi
  worker_threads zlib`.split(/\s+/),
);

export function isBuiltin(specifier: unknown): boolean {
  const name = `${specifier as string}`;
  return name.startsWith("node:") || name === "sqlite" || builtinModules.includes(name);
}

function require(specifier: unknown): unknown {
  const given = `${specifier as string}`;
  const name = builtinModules.includes(given) ? `node:${given}` : given;
  if (!name.startsWith("node:")) {
    throw new Error(`createRequire() reaches only node: modules in this sandbox. Load "${name}" with import().`);
  }
  const exports = builtinModule(name);
  if (exports) return exports;
  throw new Error(`No such module "${name}".`);
}

const NOT_A_PATH = "The argument must be a file URL object, a file URL string, or an absolute path string.";

export function createRequire(from: unknown): (specifier: unknown) => unknown {
  const path = `${from as string}`;
  if (!/^(\/|file:)/.test(path)) throw invalidValue("path", path, NOT_A_PATH);
  if (/[?#]./.test(path)) throw new Error("The specifier must not have query string parameters or hash fragments.");
  return (specifier) => require(specifier);
}
