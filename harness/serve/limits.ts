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
