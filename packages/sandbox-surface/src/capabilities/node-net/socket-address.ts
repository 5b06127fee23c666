import { web } from "../../kernel/kernel.ts";
import { codedError, show } from "../node-errors/errors.ts";
import { validateObject, validateOneOf, validateString, validateUint32 } from "../node-errors/validate.ts";
import { addressValue, type Family } from "./addresses.ts";

function portNumber(port: unknown): number {
  const number = typeof port === "number" || (typeof port === "string" && port.trim()) ? Number(port) : NaN;
  if (number === (number & 0xffff)) return number;
  const message = `options.port should be >= 0 and < 65536. Received ${typeof port}.`;
  throw codedError("ERR_SOCKET_BAD_PORT", message);
}

export class SocketAddress {
  readonly #fields: { address: string; port: number; family: Family; flowlabel: number };

  static isSocketAddress(value: unknown): value is SocketAddress {
    return value instanceof SocketAddress;
  }

  static parse(input: unknown): SocketAddress | undefined {
    validateString(input, "input");
    try {
      const { hostname, port } = new (web.URL as new (text: string) => Record<string, string>)(`http://${input}`);
      const [, inBrackets] = /^\[(.*)]$/.exec(hostname!) ?? [];
      return new SocketAddress({ address: inBrackets ?? hostname, port: Number(port), family: inBrackets && "ipv6" });
    } catch {
      return undefined;
    }
  }

  constructor(options: unknown = {}) {
    validateObject(options, "options");
    const family =
      typeof options.family === "string" && options.family ? options.family.toLowerCase() : options.family || "ipv4";
    validateOneOf(family, "options.family", ["ipv4", "ipv6"]);
    const { address = family === "ipv4" ? "127.0.0.1" : "::", port = 0, flowlabel = 0 } = options;
    validateString(address, "options.address");
    const number = portNumber(port);
    validateUint32(flowlabel, "options.flowlabel");
    if (addressValue(address, family) === undefined)
      throw codedError("ERR_INVALID_ADDRESS", "Invalid socket address", TypeError);
    this.#fields = { address, port: number, family, flowlabel };
  }

  get address(): string {
    return this.#fields.address;
  }

  get port(): number {
    return this.#fields.port;
  }

  get family(): Family {
    return this.#fields.family;
  }

  get flowlabel(): number {
    return this.#fields.flowlabel;
  }

  toJSON(): object {
    return { ...this.#fields };
  }

  [Symbol.for("nodejs.util.inspect.custom")](depth: number, options: object): unknown {
    return depth < 0 ? this : `SocketAddress ${show(this.toJSON(), options)}`;
  }
}
