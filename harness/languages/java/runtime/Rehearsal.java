package fairmark;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A script on a class of our own, with which a JVM that is waiting for a submission gets its driver compiled. */
final class Rehearsal {
    private static final int MOST_ROUNDS = 30;
    private static final int LENGTH = 8;

    private Rehearsal() {}

    /** It is loaded afresh for each script, as a student's class is. */
    static final class Link {
        private Link next;
        private int size;

        Link link(Link other) {
            next = other;
            return other;
        }

        int size() {
            return size;
        }

        static Object[] all() {
            // Courses like colours, and the first one loads much of AWT.
            return new Object[] {Color.ORANGE, "text"};
        }
    }

    /**
     * Each thread draws identity hashes from a sequence of its own. With a thread for this, and always a first round,
     * a student's objects print the same however long the wait was.
     */
    static void holdUntilRequest() throws InterruptedException, ExecutionException {
        FutureTask<Void> rounds = new FutureTask<>(Rehearsal::playRounds);
        Thread thread = new Thread(rounds, "rehearsal");
        thread.start();
        // Waiting in get() would link a VarHandle, which draws this thread's hashes in a race with the other thread.
        thread.join();
        rounds.get();
    }

    private static Void playRounds() throws IOException, ClassNotFoundException {
        Path ownClasses = Path.of(System.getProperty("java.class.path"));
        int round = 0;
        do {
            Driver script = new Driver(ownClasses, Map.of("Link", Link.class.getName()));
            for (String request : requests()) {
                Wire.encode(script.handle(Wire.fieldsOf(request)));
            }
        } while (!Wire.hasRequest() && ++round < MOST_ROUNDS);
        return null;
    }

    private static List<String> requests() {
        List<String> requests = new ArrayList<>(List.of("about\tLink", "new\tLink\tstring"));
        for (int at = 1; at < LENGTH; at++) {
            requests.add("new\tLink\tstring");
            requests.add("set\t0\ti" + at + "\tsize");
            requests.add("call\t" + (at - 1) + "\tlink\tlink\tmethod\to" + at);
            requests.add("count\t0\tsize\tsize\tmethod");
            requests.add("snapshot\t0\t" + at);
        }
        requests.add("call\tLink\tall\tall\tstatic");
        return requests;
    }
}
