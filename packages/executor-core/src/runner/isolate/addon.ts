import { existsSync, writeSync } from "node:fs";
import { join } from "node:path";
import type IsolatedVM from "isolated-vm";
import { messageOf } from "../../values/thrown.ts";
import { launch } from "../launch.ts";

const { platform, arch, versions } = process;

/** The runner chooses, since only it knows which Node it is. */
function binary(): string {
  const libc = platform !== "linux" ? "" : existsSync("/etc/alpine-release") ? ".musl" : ".glibc";
  const folder = join(launch.prebuiltAddons, `${platform}-${arch}`);
  const prebuilt = join(folder, `isolated-vm.abi${versions.modules}${libc}.node`);
  if (existsSync(prebuilt)) return prebuilt;
  if (launch.compiledAddon) return launch.compiledAddon;
  const remedy = existsSync(folder) ? "Use Node 24 or 26" : 'Compile one with "npm install isolated-vm@7"';
  throw new Error(`it has no binary for Node ${versions.node} on ${platform} ${arch}. ${remedy}`);
}

function load(): typeof IsolatedVM {
  try {
    const loaded = { exports: {} };
    process.dlopen(loaded, binary());
    return (loaded.exports as { ivm: typeof IsolatedVM }).ivm;
  } catch (error) {
    const message = messageOf(error).replaceAll("\n", " ");
    const lacked = /\b(?:GLIBC(?:XX)?|CXXABI)_[\d.]+(?=' not found)/.exec(message)?.[0];
    const library = lacked?.startsWith("GLIBC_") ? "glibc" : "libstdc++";
    const cause = lacked
      ? `this system's ${library} is too old, and lacks ${lacked}. Use Debian 12, Ubuntu 22.04 or later`
      : message;
    writeSync(2, `Error: isolated-vm did not load: ${cause}\n`);
    return process.exit(1);
  }
}

export const ivm = load();
