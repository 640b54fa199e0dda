package fairmark;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Describes what student code threw. */
final class Thrown {
    /** What the JVM raises by itself. A library's refusal, like the student's own throw, is deliberate. */
    private static final List<Class<?>> FAULTS = List.of(
        NullPointerException.class, ArrayIndexOutOfBoundsException.class, StringIndexOutOfBoundsException.class,
        ClassCastException.class, ArithmeticException.class, NegativeArraySizeException.class,
        ArrayStoreException.class, VirtualMachineError.class, LinkageError.class, Guard.Stop.class);
    private static final int MOST_FRAMES = 20;

    private Thrown() {}

    /** What was thrown, without the wrappers that reflection and class loading put round it. */
    static Throwable unwrapped(Throwable thrown) {
        boolean isWrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return isWrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    static boolean isDeliberate(Throwable thrown) {
        return Guard.wasThrownByStudent(thrown) || FAULTS.stream().noneMatch(fault -> fault.isInstance(thrown));
    }

    static String summary(Throwable thrown) {
        String name = thrown.getClass().getSimpleName();
        String message = thrown.getMessage();
        if (thrown instanceof OutOfMemoryError) {
            return name + ": it used up all the memory that it may have; it may loop for ever";
        }
        return message == null ? name : name + ": " + message;
    }

    /** The driver's answer. Each line of the stack is one of the student's frames: a class, a colon and a line. */
    static Map<String, ?> describe(Throwable thrown) {
        List<String> frames = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (StudentClasses.NAME.equals(frame.getClassLoaderName()) && frames.size() < MOST_FRAMES) {
                frames.add(frame.getClassName() + ":" + frame.getLineNumber());
            }
        }
        List<String> types = new ArrayList<>();
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            types.add(type.getSimpleName());
        }
        return Map.of("threw", summary(thrown), "deliberate", isDeliberate(thrown), "types", types,
            "stack", String.join("\n", frames));
    }
}
