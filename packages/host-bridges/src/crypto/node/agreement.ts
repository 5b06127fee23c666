import { createECDH, diffieHellman, ECDH, getCurves, getDiffieHellman } from "node:crypto";
import type { AgreementOperations } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../../bytes.ts";
import type { KeyStore } from "../key-store.ts";
import { orFail } from "../refusal.ts";

export const curveNames = ["secp224r1", "prime256v1", "secp384r1", "secp521r1"];
export const groupNames = ["modp14", "modp15", "modp16", "modp17", "modp18"];
const unsuitableGenerator = 8;

function checkedCurve(name: string): string {
  if (curveNames.includes(name)) return name;
  throw new Error(getCurves().includes(name) ? "Failed to create key using named curve" : "Invalid curve");
}

function party(curve: string, privateKey: Uint8Array): ECDH {
  const ecdh = createECDH(checkedCurve(curve));
  orFail("Private key is not valid for specified curve.", () => ecdh.setPrivateKey(guestBytes(privateKey)));
  return ecdh;
}

export function agreementOperations(keys: KeyStore): AgreementOperations {
  return {
    agree(privateId, publicId) {
      const pair = { privateKey: keys.get(privateId).material, publicKey: keys.get(publicId).material };
      return isolatedBytes(orFail("Failed to derive shared diffie-hellman secret", () => diffieHellman(pair)));
    },
    curvePrivateKey(curve) {
      const ecdh = createECDH(checkedCurve(curve));
      ecdh.generateKeys();
      return isolatedBytes(ecdh.getPrivateKey());
    },
    curvePublicKey: (curve, privateKey, format) => isolatedBytes(party(curve, privateKey).getPublicKey(null, format)),
    curveSecret(curve, privateKey, publicKey) {
      const ecdh = party(curve, privateKey);
      return isolatedBytes(orFail("Failed to set point", () => ecdh.computeSecret(guestBytes(publicKey))));
    },
    convertPoint(curve, point, format) {
      checkedCurve(curve);
      const convert = (): Buffer => ECDH.convertKey(guestBytes(point), curve, undefined, undefined, format) as Buffer;
      return isolatedBytes(orFail("Failed to convert buffer to EC_POINT", convert));
    },
    namedGroup(name) {
      if (!groupNames.includes(name)) {
        throw new Error(
          `Failed to init DiffieHellmanGroup: invalid group. Only groups {${groupNames.join(", ")}} are supported.`,
        );
      }
      const group = getDiffieHellman(name);
      // BoringSSL holds 2 to be an unsuitable generator of these groups, and says so in `verifyError`.
      const flaws = unsuitableGenerator;
      return { prime: isolatedBytes(group.getPrime()), generator: isolatedBytes(group.getGenerator()), flaws };
    },
  };
}
