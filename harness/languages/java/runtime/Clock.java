package fairmark;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Virtual time. Student code calls these in place of the JDK's, so a pause is skipped and marked in the output. */
public final class Clock {
    /**
     * {@code virtual} marks each pause, {@code real} waits, {@code fixed} waits and moves the clock on, and without any
     * a pause is skipped in silence.
     */
    private static final String MODE = System.getProperty("fairmark.clock", "");
    /** When a fixed clock starts, in seconds. Without it the clock is the machine's, moved on by what was skipped. */
    private static final String START = System.getenv("FAIRMARK_NOW");
    /** A fixed clock moves a little as it is read, so that a time that is measured is not 0. */
    private static final int READS_OF_A_MILLISECOND = 40;
    private static final int READS_OF_A_MICROSECOND = 9000;
    /** Reading the clock this often is a sleep by spinning, which is skipped in steps. */
    private static final int READS_WHEN_SPINNING = 10_000;
    private static final int SPIN_STEP_MS = 50;
    /** A background animation that never ends is frozen after this many frames, so that the program comes to rest. */
    private static final int MOST_BACKGROUND_PAUSES = 500;

    private static final AtomicLong SKIPPED_MS = new AtomicLong();
    private static final AtomicLong READS = new AtomicLong();
    private static final AtomicLong BACKGROUND_PAUSES = new AtomicLong();

    private Clock() {}

    public static void sleep(long ms) throws InterruptedException {
        if (MODE.equals("real") || ms < 0 || Thread.currentThread().isInterrupted()) {
            Thread.sleep(ms);
            return;
        }
        if (MODE.equals("fixed")) {
            Thread.sleep(ms);
        }
        boolean isBackground = MODE.equals("virtual") && !Thread.currentThread().getName().equals("main");
        if (isBackground && BACKGROUND_PAUSES.incrementAndGet() > MOST_BACKGROUND_PAUSES) {
            Thread.sleep(Long.MAX_VALUE);
        }
        skip(ms);
    }

    public static void sleep(long ms, int nanos) throws InterruptedException {
        sleep(ms);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(Math.max(duration.toMillis(), 0));
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        sleep(Math.max(unit.toMillis(amount), 0));
    }

    public static long currentTimeMillis() {
        return START == null ? System.currentTimeMillis() + skippedMs() : TimeUnit.NANOSECONDS.toMillis(nanoTime());
    }

    public static long nanoTime() {
        long skipped = TimeUnit.MILLISECONDS.toNanos(skippedMs());
        if (START == null) {
            return System.nanoTime() + skipped;
        }
        long drift = TimeUnit.MILLISECONDS.toNanos(Math.min(READS.get(), READS_OF_A_MILLISECOND))
            + TimeUnit.MICROSECONDS.toNanos(Math.min(READS.get(), READS_OF_A_MICROSECOND));
        return TimeUnit.SECONDS.toNanos(Long.parseLong(START)) + drift + skipped;
    }

    /** What each {@code now} of java.time is given. */
    public static java.time.Clock clock() {
        return clock(ZoneId.systemDefault());
    }

    public static java.time.Clock clock(ZoneId zone) {
        return java.time.Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), zone);
    }

    /** Sets a calendar that has just been made for the present. */
    public static void set(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }

    private static long skippedMs() {
        if (!MODE.equals("real") && READS.incrementAndGet() % READS_WHEN_SPINNING == 0) {
            skip(SPIN_STEP_MS);
        }
        return SKIPPED_MS.get();
    }

    private static void skip(long ms) {
        SKIPPED_MS.addAndGet(ms);
        if (ms == 0 || !MODE.equals("virtual")) {
            return;
        }
        try {
            String marker = "\u001b]7777;pause=" + ms + "\u0007";
            new FileOutputStream(FileDescriptor.out).write(marker.getBytes(StandardCharsets.US_ASCII));
        } catch (IOException closed) {
            // The program has closed its output, so nobody could see the pause.
        }
    }
}
