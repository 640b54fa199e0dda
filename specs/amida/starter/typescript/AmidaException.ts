/** Thrown when a board is asked for something that the rules of Amida do not allow. */
export class AmidaException extends Error {
  /** Makes an exception whose message names the rule that was broken. */
  constructor(message: string) {
    super(message);
    this.name = "AmidaException";
  }
}
