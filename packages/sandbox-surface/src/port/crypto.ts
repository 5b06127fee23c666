import type { Bridge, DataRecord } from "./port.ts";

/** The guest never sees key material. It has the number of a key that the host holds, or the key sealed as text. */
export type KeyId = number | string;
export type KeyType = "secret" | "public" | "private";

export type KeyAlgorithm = {
  readonly name: string;
  readonly modulusLength?: number;
  readonly publicExponent?: Uint8Array;
  readonly hash?: { readonly name: string };
  readonly length?: number;
  readonly namedCurve?: string;
};

export type KeyDescription = {
  readonly id: KeyId;
  readonly type: KeyType;
  readonly extractable: boolean;
  readonly algorithm: KeyAlgorithm;
  readonly usages: readonly string[];
};

export type KeyPairDescription = { readonly publicKey: KeyDescription; readonly privateKey: KeyDescription };

/** The members of every Web Crypto algorithm dictionary. Each operation reads its own. */
export type Algorithm = {
  readonly name: string;
  readonly hash?: string;
  readonly namedCurve?: string;
  readonly public?: KeyId;
} & { readonly [Member in "length" | "tagLength" | "saltLength" | "iterations" | "modulusLength"]?: number } & {
  readonly [Member in "iv" | "additionalData" | "counter" | "label" | "salt" | "info" | "publicExponent"]?: Uint8Array;
};

type JwkText = "use" | "alg" | "crv" | "x" | "y" | "d" | "n" | "e" | "p" | "q" | "dp" | "dq" | "qi" | "k";
export type Jwk = {
  readonly kty: string;
  readonly key_ops?: readonly string[];
  readonly ext?: boolean;
  readonly oth?: readonly DataRecord[];
} & { readonly [Member in JwkText]?: string };

/** What a new key may do. */
export type KeyGrant = { readonly extractable: boolean; readonly usages: readonly string[] };

export type KeyEncoding = {
  readonly format?: string | undefined;
  readonly type?: string | undefined;
  readonly cipher?: string | undefined;
  readonly passphrase?: Uint8Array | undefined;
};
export type EncodedKey = KeyEncoding & { readonly key: Uint8Array | Jwk };

/** A key that the host holds, or one given by value, which is used once and counts against no limit. */
export type SecretKeyInput = KeyId | Uint8Array;
export type AsymmetricKeyInput = KeyId | EncodedKey;

export type KeyDetails = {
  readonly size?: number | undefined;
  readonly asymmetricKeyType?: string | undefined;
  readonly modulusLength?: number | undefined;
  readonly publicExponent?: bigint | undefined;
  readonly namedCurve?: string | undefined;
};

export type KeyPairParameters =
  | { readonly type: "rsa"; readonly modulusLength: number; readonly publicExponent: number }
  | { readonly type: "ec"; readonly namedCurve: string }
  | { readonly type: "ed25519" | "x25519" }
  | { readonly type: "dh"; readonly group: string | Uint8Array; readonly generator: number | undefined };

export type SignatureOptions = {
  readonly padding: number | undefined;
  readonly saltLength: number | undefined;
  readonly dsaEncoding: "der" | "ieee-p1363";
};

export type RsaOperation = "publicEncrypt" | "publicDecrypt" | "privateEncrypt" | "privateDecrypt";
export type RsaPadding = {
  readonly padding: number;
  readonly oaepHash: string;
  readonly oaepLabel: Uint8Array | undefined;
};

export type CipherParameters = {
  readonly name: string;
  readonly decipher: boolean;
  readonly key: SecretKeyInput;
  readonly iv: Uint8Array;
  readonly tagLength: number | undefined;
};

export type Derivation = {
  readonly secret: Uint8Array;
  readonly salt: Uint8Array;
  readonly length: number;
} & (
  | { readonly kind: "pbkdf2"; readonly hash: string; readonly iterations: number }
  | { readonly kind: "hkdf"; readonly hash: string; readonly info: Uint8Array }
  | { readonly kind: "scrypt"; readonly N: number; readonly r: number; readonly p: number; readonly maxmem: number }
);

export type PrimeRequest = {
  readonly bits: number;
  readonly safe: boolean;
  readonly add: bigint | undefined;
  readonly rem: bigint | undefined;
};

export type PointFormat = "compressed" | "uncompressed" | "hybrid";
export type GroupParameters = { readonly prime: Uint8Array; readonly generator: Uint8Array; readonly flaws: number };

export type CertificateQuestion =
  | { readonly ask: "host" | "email" | "ip"; readonly name: string; readonly options: DataRecord }
  | { readonly ask: "issuer"; readonly issuer: Uint8Array }
  | { readonly ask: "privateKey" | "signature"; readonly key: KeyId };

/** A hash, signature or cipher in progress. Finishing it frees it. */
export type ContextId = number;

export interface HashOperations {
  randomBytes(length: number): Uint8Array;
  /** `hash` is a lower-case OpenSSL name, `crc32`, `crc32c` or `crc64nvme`. With a key, the result is an HMAC. */
  hash(hash: string, data: Uint8Array, key: SecretKeyInput | undefined): Uint8Array;
  openHash(hash: string, key: SecretKeyInput | undefined): ContextId;
  updateHash(context: ContextId, data: Uint8Array): void;
  /** The same as `hash` and `updateHash`, for an embedder whose event loop must keep turning. The guest calls neither. */
  hashInTurns(hash: string, data: Uint8Array, key: SecretKeyInput | undefined): Promise<Uint8Array>;
  updateHashInTurns(context: ContextId, data: Uint8Array): Promise<void>;
  copyHash(context: ContextId): ContextId;
  finishHash(context: ContextId): Uint8Array;
}

/** `crypto.subtle`. The host enforces each key's algorithm, usages and extractability. */
export interface SubtleOperations {
  encrypt(algorithm: Algorithm, key: KeyId, data: Uint8Array): Uint8Array;
  decrypt(algorithm: Algorithm, key: KeyId, data: Uint8Array): Uint8Array;
  sign(algorithm: Algorithm, key: KeyId, data: Uint8Array): Uint8Array;
  verify(algorithm: Algorithm, key: KeyId, signature: Uint8Array, data: Uint8Array): boolean;
  generateKey(algorithm: Algorithm, grant: KeyGrant): Promise<KeyDescription | KeyPairDescription>;
  deriveBits(algorithm: Algorithm, key: KeyId, length: number | undefined): Promise<Uint8Array>;
  deriveKey(algorithm: Algorithm, key: KeyId, derived: Algorithm, grant: KeyGrant): Promise<KeyDescription>;
  generateKeySync(algorithm: Algorithm, grant: KeyGrant): KeyDescription | KeyPairDescription;
  deriveBitsSync(algorithm: Algorithm, key: KeyId, length: number | undefined): Uint8Array;
  deriveKeySync(algorithm: Algorithm, key: KeyId, derived: Algorithm, grant: KeyGrant): KeyDescription;
  importKey(format: string, data: Uint8Array | Jwk, algorithm: Algorithm, grant: KeyGrant): KeyDescription;
  exportKey(format: string, key: KeyId): Uint8Array | Jwk;
  wrapKey(format: string, key: KeyId, wrapper: KeyId, wrapping: Algorithm): Uint8Array;
  unwrapKey(
    format: string,
    data: Uint8Array,
    wrapper: KeyId,
    wrapping: Algorithm,
    algorithm: Algorithm,
    grant: KeyGrant,
  ): KeyDescription;
  /** The same material as a new key for `algorithm`. */
  recastKey(key: KeyId, algorithm: Algorithm, grant: KeyGrant): KeyDescription;
}

export interface KeyObjectOperations {
  createSecretKey(material: Uint8Array): KeyDescription;
  createAsymmetricKey(type: "public" | "private", source: AsymmetricKeyInput): KeyDescription;
  generateKeyPairSync(parameters: KeyPairParameters): KeyPairDescription;
  generateKeyPair(parameters: KeyPairParameters): Promise<KeyPairDescription>;
  encodeKey(key: KeyId, encoding: KeyEncoding): string | Uint8Array | Jwk;
  keyDetails(key: KeyId): KeyDetails;
  keysEqual(first: KeyId, second: KeyId): boolean;
}

export interface SignatureOperations {
  /** `data` is the message, or the context from `openSignature` that has taken it. */
  makeSignature(
    hash: string | undefined,
    data: Uint8Array | ContextId,
    key: AsymmetricKeyInput,
    options: SignatureOptions,
  ): Uint8Array;
  checkSignature(
    hash: string | undefined,
    data: Uint8Array | ContextId,
    key: AsymmetricKeyInput,
    options: SignatureOptions,
    signature: Uint8Array,
  ): boolean;
  openSignature(hash: string, purpose: "make" | "check"): ContextId;
  updateSignature(context: ContextId, data: Uint8Array): void;
  applyRsa(operation: RsaOperation, key: AsymmetricKeyInput, data: Uint8Array, padding: RsaPadding): Uint8Array;
}

export interface CipherOperations {
  openCipher(parameters: CipherParameters): ContextId;
  updateCipher(context: ContextId, data: Uint8Array): Uint8Array;
  setCipherAad(context: ContextId, data: Uint8Array): void;
  setCipherTag(context: ContextId, tag: Uint8Array): void;
  setCipherPadding(context: ContextId, padded: boolean): void;
  finishCipher(context: ContextId): { readonly output: Uint8Array; readonly tag: Uint8Array };
}

export interface DerivationOperations {
  deriveSync(derivation: Derivation): Uint8Array;
  derive(derivation: Derivation): Promise<Uint8Array>;
  generatePrimeSync(request: PrimeRequest): bigint;
  generatePrime(request: PrimeRequest): Promise<bigint>;
  checkPrimeSync(candidate: bigint, checks: number): boolean;
  checkPrime(candidate: bigint, checks: number): Promise<boolean>;
}

/** Key agreement. `ECDH` and `DiffieHellman` show their private keys to the program, so the guest keeps them. */
export interface AgreementOperations {
  agree(privateKey: KeyId, publicKey: KeyId): Uint8Array;
  curvePrivateKey(curve: string): Uint8Array;
  curvePublicKey(curve: string, privateKey: Uint8Array, format: PointFormat): Uint8Array;
  curveSecret(curve: string, privateKey: Uint8Array, publicKey: Uint8Array): Uint8Array;
  convertPoint(curve: string, point: Uint8Array, format: PointFormat): Uint8Array;
  namedGroup(name: string): GroupParameters;
}

/** Certificates travel by value: parsing one again costs less than accounting for it. */
export interface CertificateOperations {
  readCertificate(certificate: Uint8Array): { readonly fields: DataRecord; readonly legacy: DataRecord } | undefined;
  certificateKey(certificate: Uint8Array): KeyDescription;
  checkCertificate(certificate: Uint8Array, question: CertificateQuestion): string | boolean | undefined;
  readSpkac(spkac: Uint8Array): { readonly valid: boolean; readonly key: Uint8Array; readonly challenge: Uint8Array };
}

/** How a guest that has met a limit makes room. */
export interface HandleOperations {
  /** Releases keys that the program has dropped, and answers in a later task. */
  reclaim(keys: readonly number[]): Promise<void>;
  /** While on, new keys are sealed, and count against no limit. */
  sealKeys(on: boolean): void;
  /** Frees the context that is likeliest to have been dropped. */
  evictContext(): void;
}

/** Web Crypto and `node:crypto`. */
export interface CryptoBridge
  extends
    Bridge,
    HandleOperations,
    HashOperations,
    SubtleOperations,
    KeyObjectOperations,
    SignatureOperations,
    CipherOperations,
    DerivationOperations,
    AgreementOperations,
    CertificateOperations {}
