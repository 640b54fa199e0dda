package fairmark;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** The same random numbers on every run. Student code calls these in place of the JDK's, unless it chooses a seed itself. */
public final class Chance {
    private static Random numbers = first();

    private Chance() {}

    private static Random first() {
        String seed = System.getenv("FAIRMARK_SEED");
        if (seed == null) {
            return "real".equals(System.getProperty("fairmark.clock")) ? new Random() : new Random(1);
        }
        // Random's first numbers are nearly the same for seeds that are close.
        return new Random(new SplittableRandom(Long.parseLong(seed)).nextLong());
    }

    /** Freshly loaded code meets the same random numbers every time. */
    static void reseed() {
        numbers = first();
    }

    public static double random() {
        return numbers.nextDouble();
    }

    public static long seed() {
        return numbers.nextLong();
    }

    public static Random generator() {
        return numbers;
    }

    public static RandomGenerator getDefault() {
        return numbers;
    }

    public static UUID randomUUID() {
        long version4 = numbers.nextLong() & ~0xF000L | 0x4000L;
        return new UUID(version4, numbers.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public static boolean nextBoolean(Random unseeded) {
        return numbers.nextBoolean();
    }

    public static int nextInt(Random unseeded) {
        return numbers.nextInt();
    }

    public static int nextInt(Random unseeded, int bound) {
        return numbers.nextInt(bound);
    }

    public static int nextInt(Random unseeded, int origin, int bound) {
        return numbers.nextInt(origin, bound);
    }

    public static long nextLong(Random unseeded) {
        return numbers.nextLong();
    }

    public static long nextLong(Random unseeded, long bound) {
        return numbers.nextLong(bound);
    }

    public static long nextLong(Random unseeded, long origin, long bound) {
        return numbers.nextLong(origin, bound);
    }

    public static double nextDouble(Random unseeded) {
        return numbers.nextDouble();
    }

    public static double nextDouble(Random unseeded, double bound) {
        return numbers.nextDouble(bound);
    }

    public static double nextDouble(Random unseeded, double origin, double bound) {
        return numbers.nextDouble(origin, bound);
    }
}
