import { ceiling, useFetch } from "./ceiling.ts";

const module = ceiling("node:tls", useFetch);

export const { SecureContext, Server, TLSSocket, checkServerIdentity, connect, convertALPNProtocols } = module;
export const { createSecureContext, createSecurePair, createServer, getCiphers, rootCertificates } = module;
export const { translatePeerCertificate } = module;
export default module;
