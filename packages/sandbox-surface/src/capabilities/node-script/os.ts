// What a script asks of `node:os` in order to place and write a file. It tells nothing of the host.
import { SCRIPT_DIRECTORY } from "./directory.ts";

export const os = {
  EOL: "\n",
  devNull: "/dev/null",
  tmpdir: (): string => SCRIPT_DIRECTORY,
  homedir: (): string => SCRIPT_DIRECTORY,
  platform: (): string => "linux",
  type: (): string => "Linux",
  endianness: (): string => "LE",
  availableParallelism: (): number => 1,
};
