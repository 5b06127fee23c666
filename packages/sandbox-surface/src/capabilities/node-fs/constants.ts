import * as system from "../node-constants/system.ts";

const shared = Object.entries(system).filter(
  ([name]) => /^(COPYFILE|EXTENSIONLESS|UV|[OS])_|_OK$/.test(name) && name !== "O_SYMLINK",
);

/** Those of `node:constants`, but with Linux's flags for opening a file. */
export const constants = {
  ...Object.fromEntries(shared),
  O_WRONLY: 1,
  O_RDWR: 2,
  O_CREAT: 64,
  O_EXCL: 128,
  O_NOCTTY: 256,
  O_TRUNC: 512,
  O_APPEND: 1024,
  O_NONBLOCK: 2048,
  O_DSYNC: 4096,
  O_DIRECTORY: 65_536,
  O_NOFOLLOW: 131_072,
  O_SYNC: 1_052_672,
};
