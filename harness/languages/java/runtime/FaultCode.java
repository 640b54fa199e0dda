package fairmark;

import java.util.Map;

/** What the class {@code Faults} in a spec's faults/java folder implements. One is made for each run of a suite. */
public interface FaultCode {
    /** Stands in for one operation. Arguments and the result are boxed, and the result of a void method is ignored. */
    @FunctionalInterface
    interface Wrapper {
        Object call(FaultContext context, Object[] args) throws Exception;
    }

    /** What tests call, by operation. An operation without a wrapper behaves correctly. */
    Map<String, Wrapper> wrappers();

    /** Correct operations that work on any student's class. */
    Map<String, Wrapper> mended();
}
