/** The one rounding rule: marks are whole hundredths, with halves rounded up. So they add up exactly. */

export function toHundredths(marks: number): number {
  // 1.005 * 100 is a little under 100.5 in binary, so the noise is taken off first.
  return Math.round(Number((marks * 100).toFixed(6))) || 0;
}

export function toMarks(hundredths: number): number {
  return hundredths / 100 || 0;
}

export function sumOfMarks(marks: readonly number[]): number {
  return toMarks(marks.reduce((sum, mark) => sum + toHundredths(mark), 0));
}
