import type { Bridge, Data, Fault, HostPort, Reply } from "../port/port.ts";
import { create, defineValue, hasOwn } from "./primordials.ts";
import { web } from "./scripts.ts";

type Operation<B> = Exclude<keyof B, keyof Bridge> & string;
type Arguments<F> = F extends (...args: infer A) => unknown ? A : never;
type Result<F> = F extends (...args: never[]) => infer R ? R : never;
type Asynchronous<B> = { [K in Operation<B>]: Result<B[K]> extends Promise<unknown> ? K : never }[Operation<B>];

/** The guest's side of a bridge. A fault is thrown, or rejects, as the error that it describes. */
export interface BridgeClient<B> {
  call<K extends Exclude<Operation<B>, Asynchronous<B>>>(operation: K, ...args: Arguments<B[K]>): Result<B[K]>;
  start<K extends Asynchronous<B>>(operation: K, ...args: Arguments<B[K]>): Result<B[K]>;
}

const errorClasses: Record<string, ErrorConstructor> = { Error, RangeError, SyntaxError, TypeError, URIError };
const waiting: Record<number, ((reply: Reply) => void) | undefined> = create(null);
let lastTicket = 0;
let port: HostPort | undefined;

export function connectPort(hostPort: HostPort | undefined): void {
  port = hostPort;
}

function portFor(name: string): HostPort {
  if (port) return port;
  throw new Error(`This API needs the "${name}" bridge, which the host of this sandbox does not provide.`);
}

export function errorOfFault(fault: Fault): Error {
  const { name, message } = fault;
  if (!hasOwn(errorClasses, name) || (hasOwn(fault, "dom") && fault.dom)) {
    return new (web.DOMException as new (message: string, name: string) => Error)(message, name);
  }
  const error = new errorClasses[name]!(message);
  if (hasOwn(fault, "code") && fault.code !== undefined) defineValue(error, "code", fault.code);
  return error;
}

function faultOf(reply: Reply): Fault | undefined {
  return hasOwn(reply, "fault") ? (reply as { fault: Fault }).fault : undefined;
}

function open(reply: Reply): Data {
  const fault = faultOf(reply);
  if (fault) throw errorOfFault(fault);
  return (reply as { value: Data }).value;
}

/** Starts an operation and hands its reply to `receive` inside `Surface.settle`, before any microtask. */
export function startOperation(name: string, operation: string, args: Data[], receive: (reply: Reply) => void): void {
  const host = portFor(name);
  waiting[++lastTicket] = receive;
  host.start(lastTicket, name, operation, args);
}

export function settle(ticket: number, reply: Reply): void {
  const receive = waiting[ticket];
  delete waiting[ticket];
  receive?.(reply);
}

export function bridge<B extends Bridge>(name: string): BridgeClient<B> {
  const client = {
    call: (operation: string, ...args: Data[]) => open(portFor(name).call(name, operation, args)),
    start: (operation: string, ...args: Data[]) =>
      new Promise((resolve, reject) => {
        startOperation(name, operation, args, (reply) => {
          const fault = faultOf(reply);
          if (fault) reject(errorOfFault(fault));
          else resolve(open(reply));
        });
      }),
  };
  return client as unknown as BridgeClient<B>;
}
