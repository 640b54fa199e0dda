/**
 * The bundle gives yargs this in place of string-width, whose tables of emoji take 50 ms to load. It measures only our
 * own help, which has no colours and no wide letters.
 */
export default function helpWidth(text: string): number {
  return text.length;
}
