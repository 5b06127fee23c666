import { ceiling, useFetch } from "./ceiling.ts";

const module = ceiling("node:net", useFetch);

export const { BlockList, BoundSocket, Server, Socket, SocketAddress, Stream, connect, createConnection } = module;
export const { createServer, getDefaultAutoSelectFamily, getDefaultAutoSelectFamilyAttemptTimeout, isIP } = module;
export const { isIPv4, isIPv6, setDefaultAutoSelectFamily, setDefaultAutoSelectFamilyAttemptTimeout } = module;
export default module;
