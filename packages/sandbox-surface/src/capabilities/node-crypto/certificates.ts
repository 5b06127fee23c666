import type { CertificateQuestion, KeyId } from "../../port/crypto.ts";
import type { DataRecord } from "../../port/port.ts";
import { makeKeySync } from "../crypto/handles.ts";
import { host } from "../crypto/host.ts";
import { keyObjects } from "../crypto/registry.ts";
import type { Buffer } from "../node-buffer/buffer.ts";
import { invalidType, invalidValue } from "../node-errors/errors.ts";
import { callable } from "../node-errors/legacy-class.ts";
import { validateBoolean, validateObject, validateString } from "../node-errors/validate.ts";
import { textOrViews, toBuffer, toBytes } from "./conversions.ts";
import { type KeyObject, keyObjectOf } from "./key-object.ts";

const fieldNames = `subject subjectAltName issuer issuerCertificate infoAccess validFrom validTo fingerprint
  fingerprint256 fingerprint512 keyUsage serialNumber raw ca`.split(/\s+/);

const withBuffers = (record: DataRecord): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, ArrayBuffer.isView(value) ? toBuffer(value) : value]),
  );

function matchOptions(options: unknown): DataRecord {
  if (options == null) return {};
  validateObject(options, "options");
  const given = Object.entries(options).filter(
    ([name, value]) => value !== undefined && /^subject$|ildcards$|Subdomains$/.test(name),
  );
  for (const [name, value] of given) {
    if (name === "subject") validateString(value, "options.subject");
    else validateBoolean(value, `options.${name}`);
  }
  return Object.fromEntries(given) as DataRecord;
}

function keyOf(key: unknown, type: string): KeyId {
  const held = keyObjects.get(key as object);
  if (held?.type !== type) throw invalidType("pkey", "KeyObject", key);
  return held.id;
}

export class X509Certificate {
  readonly #encoded: Uint8Array;
  readonly #fields: Record<string, unknown>;
  readonly #legacy: Record<string, unknown>;
  #publicKey: KeyObject | undefined;

  static {
    for (const name of fieldNames) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: X509Certificate) {
          return this.#fields[name];
        },
      });
    }
  }

  constructor(source: unknown) {
    this.#encoded = new Uint8Array(toBytes(source, "buffer", undefined, textOrViews));
    const read = host.call("readCertificate", this.#encoded);
    if (!read) throw invalidValue("buffer", toBuffer(this.#encoded), "is not a valid certificate");
    this.#fields = withBuffers(read.fields);
    this.#legacy = withBuffers(read.legacy);
  }

  get publicKey(): KeyObject {
    return (this.#publicKey ??= keyObjectOf(makeKeySync(() => host.call("certificateKey", this.#encoded))));
  }

  toString(): unknown {
    return this.#fields.pem;
  }

  toJSON(): unknown {
    return this.#fields.pem;
  }

  checkHost(name: unknown, options?: unknown): unknown {
    validateString(name, "name");
    return this.#ask({ ask: "host", name, options: matchOptions(options) });
  }

  checkEmail(name: unknown, options?: unknown): unknown {
    validateString(name, "email");
    return this.#ask({ ask: "email", name, options: matchOptions(options) });
  }

  checkIP(name: unknown, options?: unknown): unknown {
    validateString(name, "ip");
    return this.#ask({ ask: "ip", name, options: matchOptions(options) });
  }

  checkIssued(issuer: unknown): unknown {
    if (!(issuer instanceof X509Certificate)) throw invalidType("otherCert", "X509Certificate", issuer);
    return this.#ask({ ask: "issuer", issuer: issuer.#encoded });
  }

  checkPrivateKey(key: unknown): unknown {
    return this.#ask({ ask: "privateKey", key: keyOf(key, "private") });
  }

  verify(key: unknown): unknown {
    return this.#ask({ ask: "signature", key: keyOf(key, "public") });
  }

  toLegacyObject(): object {
    return this.#legacy;
  }

  #ask(question: CertificateQuestion): unknown {
    return host.call("checkCertificate", this.#encoded, question);
  }
}

const readSpkac = (spkac: unknown, encoding: unknown) => host.call("readSpkac", toBytes(spkac, "spkac", encoding));

const spkacMethods = {
  verifySpkac: (spkac: unknown, encoding?: unknown): boolean => readSpkac(spkac, encoding).valid,
  exportPublicKey: (spkac: unknown, encoding?: unknown): Buffer => toBuffer(readSpkac(spkac, encoding).key),
  exportChallenge: (spkac: unknown, encoding?: unknown): Buffer => toBuffer(readSpkac(spkac, encoding).challenge),
};

export const Certificate = Object.assign(callable(class Certificate {}), spkacMethods);
Object.assign(Certificate.prototype, spkacMethods);
