/** Wrong usage, a bad spec or unreadable input. Its message is the whole story, so it is shown without a stack. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
