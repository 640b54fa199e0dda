package fairmark;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends the events of one run of a suite, as harness/languages/test-runner.ts describes them. */
public final class TestLog {
    /** Enough for a test that builds a list of ten thousand items the slow way, and used up in about a second. */
    private static final long BUDGET = Long.getLong("fairmark.budget", 300_000_000);

    private static int assertions;

    final boolean isInstructors;
    private final List<String> skipped;
    private final Set<String> called = new HashSet<>();
    private boolean isUnsure;
    private Exception lastThrownByOperation;

    TestLog(List<String> skipped, boolean isInstructors) {
        this.isInstructors = isInstructors;
        this.skipped = skipped;
        beginUnit();
    }

    public static void countAssertion() {
        assertions++;
    }

    boolean isSkipped(String name) {
        return skipped.contains(name);
    }

    void enter(String name) {
        Wire.answer(Map.of("enter", name, "name", name));
        // Jupiter makes a test's object before it starts the test, and what stopped that is why the test fails.
        if (!isInstructors || Guard.stopped() == null) {
            beginUnit();
        }
    }

    /** Says which of an instructor's tests has been entered. */
    void label(String id, String title) {
        if (!isInstructors) {
            return;
        }
        Wire.answer(Map.of("enter", id, "name", id, "test", Map.of("id", id, "title", title)));
        // No filter can leave out one case of a method, so one that brought the JVM down is stopped as it starts.
        if (isSkipped(id)) {
            Guard.begin(1, 1, null);
        }
    }

    /** An assumption did not hold. */
    void abandon(String name) {
        if (isInstructors) {
            Wire.answer(Map.of("unit", name, "outcome", "skipped", "reason", "it was skipped"));
        } else {
            finish(name, null);
        }
    }

    void noteCall(String operation) {
        if (called.add(operation)) {
            Wire.answer(Map.of("called", operation));
        }
    }

    void noteThrown(Exception thrown) {
        lastThrownByOperation = thrown;
    }

    void noteUnsure() {
        if (!isUnsure) {
            Wire.answer(Map.of("unsure", true));
        }
        isUnsure = true;
    }

    /** {@code failure} is null if nothing was thrown. A test that has caught the grader's stop has still not passed. */
    void finish(String name, Throwable failure) {
        Map<String, ?> stopped = Guard.stopped();
        String outcome = "passed";
        String reason = "";
        if (stopped != null) {
            // Older tests report a failure by printing it and exiting.
            outcome = stopped.get("exited") instanceof Integer status && status != 0 ? "failed" : "crashed";
            reason = describe(stopped);
        } else if (failure != null) {
            Throwable thrown = Thrown.unwrapped(failure);
            outcome = Thrown.isDeliberate(thrown) ? "failed" : "crashed";
            reason = Thrown.summary(thrown);
        }
        boolean escaped = failure != null && Thrown.unwrapped(failure) == lastThrownByOperation;
        Object stack = failure == null || !isInstructors ? "" : Thrown.describe(Thrown.unwrapped(failure)).get("stack");
        Wire.answer(Map.of("unit", name, "outcome", outcome, "reason", reason, "stack", stack,
            "assertions", assertions, "escaped", escaped));
        called.clear();
        isUnsure = false;
        beginUnit();
    }

    private static void beginUnit() {
        assertions = 0;
        Guard.begin(BUDGET, BUDGET, null);
    }

    private static String describe(Map<String, ?> stopped) {
        if (stopped.containsKey("notCompiled")) {
            return stopped.get("notCompiled") + " does not compile";
        }
        if (stopped.containsKey("missing")) {
            return stopped.get("missing") + " is not defined";
        }
        return stopped.containsKey("exited") ? "it ended the whole program" : "it seems to loop for ever";
    }
}
