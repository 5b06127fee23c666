export const ADDRCONFIG = 1024;
export const ALL = 256;
export const V4MAPPED = 2048;
