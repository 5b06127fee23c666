// As much of what upstream's runtime returns as we read.

export interface Step {
  readonly seq: number;
  readonly connector: string;
  readonly method: string;
  readonly args: unknown;
  readonly result: unknown;
  readonly requiresApproval: boolean;
  readonly state: string;
}

export interface Execution {
  status: string;
  /** By step number. It may have holes. */
  readonly log: readonly (Step | undefined)[];
  readonly updatedAt: number;
}

export interface Decision {
  readonly kind: "execute" | "replay" | "pause";
  readonly seq?: number;
}

export function firstPending({ log }: Execution): number | undefined {
  return log.find((step) => step?.state === "pending")?.seq;
}
