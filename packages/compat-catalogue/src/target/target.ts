import type { Version } from "../case/version.ts";
import { createOutbound } from "../fixtures/outbound.ts";
import { createService } from "../fixtures/service.ts";
import type { Executor, ExecutorOptions } from "../perform/executor.ts";
import { perform, type Side } from "../perform/perform.ts";
import { acceptSocket } from "./socket.ts";

/** The executor being graded. */
export interface Subject {
  createExecutor(options: ExecutorOptions): Executor;
}

/** Runs programs on the subject, in this process, asking it to behave like one release of upstream. */
export function createTarget(subject: Subject, version: Version): Side {
  return {
    perform: (setup) =>
      perform(setup, {
        version,
        createExecutor: (options) => subject.createExecutor(options),
        outbound: (recording) => createOutbound(recording, acceptSocket),
        service: createService,
      }),
  };
}
