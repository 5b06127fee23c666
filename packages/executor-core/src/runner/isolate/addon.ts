import { createRequire } from "node:module";
import type IsolatedVM from "isolated-vm";

/** The host finds isolated-vm and passes its directory, since the runner may read almost nothing else. */
export const ivm = createRequire(process.argv[1] ?? "")(process.argv[2] ?? "") as typeof IsolatedVM;
