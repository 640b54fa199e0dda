package fairmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What a spec's stand-in for a graphics library calls. harness/canvas/events.ts describes the events. */
public final class Window {
    /** A step that draws more than this is taken to loop for ever. */
    static final int MOST_EVENTS = 100_000;
    private static final int MOST_PRINTED = 65_536;

    private static final Map<String, Consumer<List<String>>> LISTENERS = new HashMap<>();
    private static List<Map<String, ?>> events = new ArrayList<>();
    private static int printed;
    private static boolean isInStep;

    private Window() {}

    public static synchronized void emit(Map<String, ?> event) {
        if (events.size() >= MOST_EVENTS) {
            throw new Guard.Stop();
        }
        events.add(event);
    }

    /** Text beyond the limit for one step is dropped, since a talkative search is no fault. */
    public static synchronized void print(String pane, String text) {
        if (printed < MOST_PRINTED) {
            String kept = text.substring(0, Math.min(text.length(), MOST_PRINTED - printed));
            printed += kept.length() + 1;
            emit(Map.of("kind", "print", "pane", pane, "text", kept));
        }
    }

    /** {@code listener} is given the arguments of each request that names {@code id}. */
    public static synchronized void listen(String id, Consumer<List<String>> listener) {
        LISTENERS.put(id, listener);
    }

    /** Waits for the user's answer. Null means Cancel. */
    public static synchronized String ask(String kind, String prompt) {
        if (!isInStep) {
            throw new Guard.Stop();
        }
        Wire.answer(Map.of("events", takeEvents(), "question", Map.of("kind", kind, "prompt", prompt)));
        try {
            List<String> reply = Wire.read();
            return switch (reply.get(0)) {
                case "reply" -> reply.get(1);
                case "cancel" -> null;
                default -> throw new Guard.Stop();
            };
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static synchronized void reset() {
        LISTENERS.clear();
        events.clear();
    }

    static synchronized Consumer<List<String>> listener(String id) {
        return LISTENERS.getOrDefault(id, arguments -> {});
    }

    static synchronized void beginStep() {
        isInStep = true;
        printed = 0;
    }

    static synchronized List<Map<String, ?>> endStep() {
        isInStep = false;
        return takeEvents();
    }

    private static List<Map<String, ?>> takeEvents() {
        List<Map<String, ?>> taken = events;
        events = new ArrayList<>();
        return taken;
    }
}
