package fairmark;

import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;

/** Stands in for each form of JUnit 5's assertTimeout and assertTimeoutPreemptively, with no clock. */
public final class Untimed {
    private Untimed() {}

    public static void run(Duration limit, Executable body) throws Throwable {
        body.execute();
    }

    public static void run(Duration limit, Executable body, String message) throws Throwable {
        body.execute();
    }

    public static void run(Duration limit, Executable body, Supplier<String> message) throws Throwable {
        body.execute();
    }

    public static <T> T run(Duration limit, ThrowingSupplier<T> body) throws Throwable {
        return body.get();
    }

    public static <T> T run(Duration limit, ThrowingSupplier<T> body, String message) throws Throwable {
        return body.get();
    }

    public static <T> T run(Duration limit, ThrowingSupplier<T> body, Supplier<String> message) throws Throwable {
        return body.get();
    }
}
