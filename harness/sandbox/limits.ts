const MEGABYTE = 1024 * 1024;

export interface Limits {
  /** For a program on a terminal this is per input, and for a driver per request. */
  readonly cpuMs: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
  readonly processes: number;
  /** The size of the working folder, and of any one file. */
  readonly diskBytes: number;
  /** How long, in all, nothing may run. A busy machine cannot cause this, since a process that waits its turn is running. */
  readonly idleMs: number;
  /** The backstop. A busy machine can cause this, so it is the grader's error and never the student's. */
  readonly wallMs: number;
}

export const RUN_LIMITS: Limits = {
  cpuMs: 2_000,
  memoryBytes: 512 * MEGABYTE,
  outputBytes: 1 * MEGABYTE,
  processes: 48,
  diskBytes: 64 * MEGABYTE,
  idleMs: 10_000,
  wallMs: 120_000,
};

export const BUILD_LIMITS: Limits = {
  ...RUN_LIMITS,
  cpuMs: 90_000,
  memoryBytes: 2048 * MEGABYTE,
  outputBytes: 4 * MEGABYTE,
  diskBytes: 512 * MEGABYTE,
  wallMs: 600_000,
};

/** A person is at the keyboard, and can take as long as they like or press Ctrl-C. */
export const INTERACTIVE_LIMITS: Limits = {
  ...RUN_LIMITS,
  cpuMs: 600_000,
  outputBytes: Number.POSITIVE_INFINITY,
  idleMs: Number.POSITIVE_INFINITY,
  wallMs: Number.POSITIVE_INFINITY,
};
