/** Wrong usage, a bad spec, unreadable input or a missing tool. Its message is the whole story, so no stack is shown. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
