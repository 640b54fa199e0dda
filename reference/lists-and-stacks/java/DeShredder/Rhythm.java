import java.util.List;

/**
 * The even spacing of lines down a page of text, or of letters across it. A shred's profile gives the ink in each of
 * its rows or columns, and so shows where in the beat the shred begins.
 */
public class Rhythm {
    // The spacings that are tried, in pixels.
    private static final double SHORTEST = 6;
    private static final double LONGEST = 20;
    private static final double STEP = 0.1;

    private double period = SHORTEST;

    /** Finds the spacing that stands out most in a document's profiles. */
    public Rhythm(List<double[]> profiles) {
        double strongest = 0;
        for (double tried = SHORTEST; tried <= LONGEST; tried += STEP) {
            double strength = 0;
            for (double[] profile : profiles) {
                strength += Wave.in(profile, tried).strength();
            }
            if (strength > strongest) {
                strongest = strength;
                period = tried;
            }
        }
    }

    /** From 0, if the second profile keeps the first one's beat when it lies offset pixels further on, to 1. */
    public double discord(double[] first, double[] second, double offset) {
        double expected = Wave.in(first, period).phase() - 2 * Math.PI * offset / period;
        return (1 - Math.cos(Wave.in(second, period).phase() - expected)) / 2;
    }

    /** How strongly a profile repeats at one spacing, and where its peaks fall. */
    private record Wave(double strength, double phase) {
        /** One term of the profile's Fourier transform. */
        static Wave in(double[] profile, double period) {
            double mean = 0;
            for (double ink : profile) {
                mean += ink / profile.length;
            }
            double cosine = 0;
            double sine = 0;
            for (int at = 0; at < profile.length; at++) {
                double angle = 2 * Math.PI * at / period;
                cosine += (profile[at] - mean) * Math.cos(angle);
                sine += (profile[at] - mean) * Math.sin(angle);
            }
            return new Wave(Math.hypot(cosine, sine), Math.atan2(sine, cosine));
        }
    }
}
