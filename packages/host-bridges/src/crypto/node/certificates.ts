import { Certificate, X509Certificate } from "node:crypto";
import type { CertificateOperations, Data, DataRecord } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../../bytes.ts";
import type { KeyStore } from "../key-store.ts";

const textFields = [
  "subject",
  "subjectAltName",
  "issuer",
  "infoAccess",
  "validFrom",
  "validTo",
  "fingerprint",
  "fingerprint256",
  "fingerprint512",
  "keyUsage",
  "serialNumber",
  "ca",
] as const;

const parse = (certificate: Uint8Array): X509Certificate => new X509Certificate(guestBytes(certificate));

function legacyFields(certificate: X509Certificate): DataRecord {
  const entries = Object.entries(certificate.toLegacyObject());
  return Object.fromEntries(
    entries.map(([name, value]: [string, Data]) => [name, value instanceof Uint8Array ? isolatedBytes(value) : value]),
  );
}

export function certificateOperations(keys: KeyStore): CertificateOperations {
  return {
    readCertificate(bytes) {
      let certificate: X509Certificate;
      try {
        certificate = parse(bytes);
      } catch {
        return undefined;
      }
      const texts = Object.fromEntries(textFields.map((name) => [name, certificate[name]]));
      const fields = { ...texts, pem: certificate.toString(), raw: isolatedBytes(certificate.raw) };
      return { fields, legacy: legacyFields(certificate) };
    },
    certificateKey: (bytes) => keys.addUnbound(parse(bytes).publicKey),
    checkCertificate(bytes, question) {
      const certificate = parse(bytes);
      switch (question.ask) {
        case "host":
          return certificate.checkHost(question.name, question.options);
        case "email":
          return certificate.checkEmail(question.name, question.options);
        case "ip":
          return certificate.checkIP(question.name);
        case "issuer":
          return certificate.checkIssued(parse(question.issuer));
        case "privateKey":
          return certificate.checkPrivateKey(keys.get(question.key).material);
        case "signature":
          return certificate.verify(keys.get(question.key).material);
      }
    },
    readSpkac(bytes) {
      const spkac = guestBytes(bytes);
      // Node gives an empty string, not bytes, for a request that it cannot read.
      const orEmpty = (value: Buffer | ""): Uint8Array => isolatedBytes(value || Buffer.alloc(0));
      return {
        valid: Certificate.verifySpkac(spkac) === true,
        key: orEmpty(Certificate.exportPublicKey(spkac)),
        challenge: orEmpty(Certificate.exportChallenge(spkac)),
      };
    },
  };
}
