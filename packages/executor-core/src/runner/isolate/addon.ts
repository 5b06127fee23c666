import { createRequire } from "node:module";
import type IsolatedVM from "isolated-vm";
import { launch, sibling } from "../launch.ts";

export const ivm = createRequire(sibling("_"))(launch.addon) as typeof IsolatedVM;
