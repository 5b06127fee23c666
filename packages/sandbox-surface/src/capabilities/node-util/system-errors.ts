import { outOfRange } from "../node-errors/errors.ts";
import { validateNumber, validateOneOf } from "../node-errors/validate.ts";
import defer * as table from "./system-error-table.ts";

export function getSystemErrorMap(): Map<number, [name: string, message: string]> {
  return new Map(table.systemErrors.map(([errno, name, message]) => [errno, [name, message]]));
}

function describe(errno: unknown): [name: string, message: string] {
  validateNumber(errno, "err");
  if (errno >= 0 || !Number.isSafeInteger(errno)) throw outOfRange("err", "a negative integer", errno);
  const unknown = `Unknown system error ${errno}`;
  return getSystemErrorMap().get(errno) ?? [unknown, unknown];
}

export function getSystemErrorName(errno: unknown): string {
  return describe(errno)[0];
}

export function getSystemErrorMessage(errno: unknown): string {
  return describe(errno)[1];
}

export function _errnoException(errno: unknown, syscall: string, detail?: string): Error {
  const code = getSystemErrorName(errno);
  return Object.assign(new Error(`${syscall} ${code}${detail ? ` ${detail}` : ""}`), { errno, code, syscall });
}

export function _exceptionWithHostPort(
  errno: unknown,
  syscall: string,
  address: string,
  port?: number,
  local?: string,
): Error {
  const detail = [port && port > 0 ? `${address}:${port}` : address, local && `- Local (${local})`];
  return Object.assign(
    _errnoException(errno, syscall, detail.filter(Boolean).join(" ")),
    { address },
    port ? { port } : {},
  );
}

/** Linux's signals from 1 up, with the second names of two. */
const signals = `HUP INT QUIT ILL TRAP ABRT/IOT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP
  TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO/POLL PWR SYS`
  .split(/\s+/)
  .map((names) => names.split("/").map((name) => `SIG${name}`));

export function convertProcessSignalToExitCode(signal: unknown): number {
  validateOneOf(signal, "signalCode", signals.flat());
  return 129 + signals.findIndex((names) => names.includes(signal));
}
