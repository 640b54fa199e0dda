/** docs/serve.md states each of these. */
export const LIMITS = {
  requestBytes: 2 * 1024 * 1024,
  requestsPerMinute: 3000,
  wrongSecretsPerMinute: 30,
  commentCharacters: 4000,
  nameCharacters: 60,
  cellsAtOnce: 10_000,
  undoSteps: 100,
} as const;

const UPLOAD_MEGABYTES = 20;

/** docs/self-checks.md states each of these. */
export const STUDENT_LIMITS = {
  uploadBytes: UPLOAD_MEGABYTES * 1024 * 1024,
  /** For the names of the files, and the lines between them. */
  uploadOverheadBytes: 1024 * 1024,
  triesPerHour: 30,
  triesWaiting: 3,
  triesKept: 50,
  trySeconds: 120,
  /** This counts those that are refused too. */
  uploadsPerMinute: 10,
  requestsPerMinute: 600,
  appealCharacters: 2000,
  appealBytes: 64 * 1024,
} as const;

export const UPLOAD_SIZE = `${UPLOAD_MEGABYTES} MB`;

/** Most tries are over in a moment. A long wait is asked about less and less often. */
export const POLL_MS = { first: 300, growth: 1.2, most: 3000 } as const;
