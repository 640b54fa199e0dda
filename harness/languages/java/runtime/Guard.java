package fairmark;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What patched student code and stubs call. It stops a call that cannot go on, and remembers why. */
public final class Guard {
    /** Unwinds student code. Catching it gains nothing, since the reason is kept here. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super("stopped by the grader", null, false, false);
        }
    }

    private static final long STEP_BUDGET = 5_000_000;

    /** Zero in a program, where nothing is counted. */
    private static long budget;
    private static long mostTurns;
    private static long reads;
    private static long turns;
    /** The methods that were entered, and the elements that the library passed for them. */
    private static long otherSteps;
    private static boolean countsSteps;
    private static Consumer<Object> onRead;
    private static Map<String, ?> stopped;
    private static Object lastThrown;

    private Guard() {}

    /** Starts a call or a test. {@code listener}, unless it is null, hears of each object whose field is read. */
    static void begin(long readBudget, long turnBudget, Consumer<Object> listener) {
        budget = readBudget;
        mostTurns = turnBudget;
        reads = 0;
        turns = 0;
        otherSteps = 0;
        onRead = listener;
        stopped = null;
    }

    /** Why the code was stopped since {@link #begin}, as the driver would answer it, or null. */
    static Map<String, ?> stopped() {
        return stopped;
    }

    /** How many turns the loops have taken since {@link #begin}. */
    static long turns() {
        return turns;
    }

    static void countSteps(boolean wanted) {
        countsSteps = wanted;
    }

    /** The work done since {@link #begin}. */
    static long steps() {
        return turns + otherSteps;
    }

    static boolean wasThrownByStudent(Throwable thrown) {
        return thrown == lastThrown;
    }

    private static Stop stop(String reason, Object detail) {
        if (stopped == null) {
            stopped = Map.of(reason, detail);
        }
        return new Stop();
    }

    public static void read(Object owner) {
        if (++reads > budget) {
            throw stop("runaway", budget);
        }
        if (onRead != null && owner != null) {
            onRead.accept(owner);
        }
    }

    public static void loop() {
        if (++turns > mostTurns) {
            throw stop("looping", mostTurns);
        }
        addSteps(0);
    }

    public static void enter() {
        addSteps(1);
    }

    /** The library is about to search {@code collection}. */
    public static void search(Object collection, Object wanted) {
        if (countsSteps && collection instanceof List<?> list && !StudentClasses.owns(list.getClass())) {
            int at = list.indexOf(wanted);
            addSteps(at < 0 ? list.size() : at);
        }
    }

    /** The same, from its end. */
    public static void searchBack(Object collection, Object wanted) {
        if (countsSteps && collection instanceof List<?> list && !StudentClasses.owns(list.getClass())) {
            addSteps(list.size() - list.lastIndexOf(wanted));
        }
    }

    /** The library is about to read all of {@code collection}. */
    public static void scan(Object collection) {
        if (countsSteps && collection instanceof Collection<?> all && !StudentClasses.owns(all.getClass())) {
            addSteps(all.size());
        }
    }

    private static void addSteps(long more) {
        otherSteps += more;
        if (countsSteps && steps() > STEP_BUDGET) {
            throw stop("looping", STEP_BUDGET);
        }
    }

    public static void throwing(Object thrown) {
        lastThrown = thrown;
    }

    public static void exit(int status) {
        throw stop("exited", status);
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    /** The body of a method that did not compile throws this. */
    public static Error notCompiled(String name) {
        endProgram(name + " does not compile");
        return stop("notCompiled", name);
    }

    /** The body of a method that an interface asks for, and that was never written, throws this. */
    public static Error missing(String name) {
        endProgram(name + " is not defined");
        return stop("missing", name);
    }

    /** These are the last words that harness/languages/stub-reached.ts looks for. */
    private static void endProgram(String reason) {
        if (budget == 0) {
            System.out.flush();
            System.err.println("\n[" + reason + "]");
            Runtime.getRuntime().halt(1);
        }
    }
}
