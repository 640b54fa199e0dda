import fairmark.FaultCode;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Hands each call that a test makes to the board's stand-in, so that the student's own bugs never reach a test. */
public final class Faults implements FaultCode {
    private static final List<String> OPERATIONS = List.of(
        "numLines", "addLine", "removeLine", "addEdge", "numEdges",
        "getEdge", "removeEdge", "removeAll", "tooClose", "exitLine");

    private final Map<Object, StandIn> standIns = new IdentityHashMap<>();

    @Override
    public Map<String, Wrapper> wrappers() {
        Map<String, Wrapper> wrappers = new HashMap<>();
        for (String operation : OPERATIONS) {
            wrappers.put(operation, (context, args) -> {
                StandIn standIn = standIns.computeIfAbsent(context.object(), board -> new StandIn(context));
                return standIn.serve(operation, args);
            });
        }
        return wrappers;
    }

    /** A method that hangs or does not compile is never called, since the stand-in has the answer. */
    @Override
    public Map<String, Wrapper> mended() {
        Map<String, Wrapper> mended = new HashMap<>();
        for (String operation : OPERATIONS) {
            mended.put(operation, (context, args) -> {
                throw StandIn.UNAVAILABLE;
            });
        }
        return mended;
    }
}
