package fairmark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the callbacks of one start of a program, each with every thread that it sets going. */
final class WindowStep extends ThreadGroup {
    /** Twice what the real library's threads have, and small enough that an endless recursion is soon over. */
    private static final long STACK_BYTES = 2 * 1024 * 1024;
    private static final int READS_PER_TURN = 10;
    private static final int MOST_THREADS = 256;
    /** A thread that has been handed work takes a moment to show it, so it must be seen at rest this often. */
    private static final int CALM_LOOKS = 5;
    /** Enough to show what a callback that never came back was drawing. */
    private static final int EVENTS_OF_A_HANG = 2_000;

    interface Callback {
        void run() throws ReflectiveOperationException;
    }

    private volatile Throwable firstThrown;

    WindowStep() {
        super("program");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (firstThrown == null) {
            firstThrown = Thrown.unwrapped(thrown);
        }
    }

    /** The answer to the step, as harness/canvas/host.ts describes it. */
    Map<String, ?> run(long budget, Callback callback) throws InterruptedException {
        firstThrown = null;
        Window.beginStep();
        Guard.begin(budget * READS_PER_TURN, budget, null);
        Thread thread = new Thread(this, () -> call(callback), "callback", STACK_BYTES);
        thread.start();
        thread.join();
        awaitRest();

        List<Map<String, ?>> events = Window.endStep();
        Map<String, ?> stopped = Guard.stopped() == null ? Map.of() : Guard.stopped();
        boolean isEndless = stopped.containsKey("looping") || stopped.containsKey("runaway");
        if (isEndless || events.size() >= Window.MOST_EVENTS) {
            List<Map<String, ?>> first = events.subList(0, Math.min(events.size(), EVENTS_OF_A_HANG));
            return Map.of("events", first, "looping", isEndless ? budget : Window.MOST_EVENTS);
        }
        Map<String, Object> answer = new HashMap<>(stopped);
        if (stopped.isEmpty() && firstThrown != null) {
            answer.putAll(Thrown.describe(firstThrown));
        }
        answer.put("turns", Guard.turns());
        answer.put("events", events);
        return answer;
    }

    private void call(Callback callback) {
        try {
            callback.run();
        } catch (ReflectiveOperationException thrown) {
            uncaughtException(Thread.currentThread(), thrown);
        }
    }

    private void awaitRest() throws InterruptedException {
        Thread[] threads = new Thread[MOST_THREADS];
        for (int calm = 0; calm < CALM_LOOKS && activeCount() > 0; calm++) {
            Thread.sleep(1);
            int count = enumerate(threads);
            for (int at = 0; at < count; at++) {
                Thread.State state = threads[at].getState();
                if (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED) {
                    calm = 0;
                }
            }
        }
    }
}
