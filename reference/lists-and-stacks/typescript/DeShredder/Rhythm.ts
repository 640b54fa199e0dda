// The spacings that are tried, in pixels.
const SHORTEST = 6;
const LONGEST = 20;
const STEP = 0.1;

/** The ink in each of a shred's rows, or in each of its columns. */
export type Profile = readonly number[];

/** One term of the profile's Fourier transform: how strongly it repeats at one spacing, and where its peaks fall. */
function waveIn(profile: Profile, period: number): { strength: number; phase: number } {
  const mean = profile.reduce((sum, ink) => sum + ink / profile.length, 0);
  let cosine = 0;
  let sine = 0;
  for (const [at, ink] of profile.entries()) {
    const angle = (2 * Math.PI * at) / period;
    cosine += (ink - mean) * Math.cos(angle);
    sine += (ink - mean) * Math.sin(angle);
  }
  return { strength: Math.hypot(cosine, sine), phase: Math.atan2(sine, cosine) };
}

/**
 * The even spacing of lines down a page of text, or of letters across it. A shred's profile shows where in the beat
 * the shred begins.
 */
export class Rhythm {
  private readonly period: number = SHORTEST;

  /** Finds the spacing that stands out most in a document's profiles. */
  constructor(profiles: readonly Profile[]) {
    let strongest = 0;
    for (let tried = SHORTEST; tried <= LONGEST; tried += STEP) {
      const strength = profiles.reduce((sum, profile) => sum + waveIn(profile, tried).strength, 0);
      if (strength > strongest) {
        strongest = strength;
        this.period = tried;
      }
    }
  }

  /** From 0, if the second profile keeps the first one's beat when it lies `offset` pixels further on, to 1. */
  discord(first: Profile, second: Profile, offset: number): number {
    const expected = waveIn(first, this.period).phase - (2 * Math.PI * offset) / this.period;
    return (1 - Math.cos(waveIn(second, this.period).phase - expected)) / 2;
  }
}
