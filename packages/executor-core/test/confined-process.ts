// Applies the runner's own filter, or does not, and then tries what a runner must not do: on a scratch file and a
// loopback server that the test made, and on its own parent.
import { spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { setPriority } from "node:os";
import { dirname } from "node:path";
import { Kernel } from "../src/runner/confinement/kernel.ts";

const [, , mode, file, port] = process.argv;
const require = createRequire(import.meta.url);
const koffi = require("@koromix/koffi-linux-x64");
const syscall = koffi.load(null).func("long syscall(long, long, long, long, long, long, long)");
const scratch = Buffer.allocUnsafeSlow(64);

/** A call that is allowed may still fail for a reason of its own, but not with the filter's EPERM. */
function raw(number, ...args) {
  if (syscall(number, ...args, ...Array(6 - args.length).fill(0)) < 0 && koffi.errno() === 1) throw new Error("EPERM");
}

const attempts = {
  "read a file": () => fs.readFileSync(file),
  "read a file on another thread": () => fs.promises.readFile(file),
  "write a file": () => fs.writeFileSync(file, "changed"),
  "look at a file": () => fs.statSync(file),
  "list a folder": () => fs.readdirSync(dirname(file)),
  "rename a file": () => fs.renameSync(file, file),
  connect: () => once(connect(Number(port), "127.0.0.1").unref(), "connect"),
  "bind a datagram socket": () => once(createSocket("udp4").bind(0, "127.0.0.1").unref(), "listening"),
  "start a process": () => {
    const { error } = spawnSync(process.execPath, ["--version"], { stdio: "ignore" });
    if (error) throw error;
  },
  "signal its parent": () => process.kill(process.ppid, 0),
  "signal its parent's thread": () => raw(234, process.ppid, process.ppid, 0),
  "have its parent signalled for a descriptor": () => raw(72, 0, 8, process.ppid),
  "change its parent's priority": () => setPriority(process.ppid, require("node:os").getPriority()),
  // PTRACE_PEEKDATA, which without the filter is refused as ESRCH, since it has not attached.
  "trace its parent": () => raw(101, 2, process.ppid, 0, koffi.address(scratch)),
  // process_vm_readv, of no bytes.
  "read its parent's memory": () => raw(310, process.ppid),
  "read its parent's limits": () => raw(302, process.ppid, 3, 0, koffi.address(scratch)),
  // unshare, of nothing.
  "change namespaces": () => raw(272, 0),
  // FIONREAD stands for every ioctl but one.
  "control a device": () => raw(16, 0, 0x541b, koffi.address(scratch)),
};

// The thread pool exists already, so the filter must reach threads that are running.
await fs.promises.readFile(file);
if (mode === "confined") new Kernel(dirname(require.resolve("@koromix/koffi-linux-x64"))).confine();
const outcomes = {};
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
    outcomes[name] = "done";
  } catch (error) {
    outcomes[name] = /EPERM/.test(error.message) ? "refused" : error.message;
  }
}
fs.writeSync(1, JSON.stringify(outcomes));
// exit_group, since Node looks at its standard streams as it ends.
raw(231, 0);
