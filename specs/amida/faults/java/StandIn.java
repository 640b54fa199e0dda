import amida.Edge;
import fairmark.FaultContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Answers a test's calls to one board. faults/typescript/faults.ts is its twin, and describes the readings. */
final class StandIn {
    static final RuntimeException UNAVAILABLE = new IllegalStateException("the class's own method does not work");

    /** A fault may keep a test's loop from ever ending. */
    private static final int MOST_CALLS = 200_000;
    /** Comparing the two boards at every call is for small boards only. */
    private static final int MOST_LINES_COMPARED = 40;

    /** What the class's own method returned or threw. */
    private record Attempt(Object value, Exception thrown) {}

    private final FaultContext context;
    private final FaultyBoard board;
    private final boolean followsOwn;
    private final boolean isWide;
    private final boolean throwsForAbsent;
    private boolean isInStep;
    private boolean isInOwnCode;
    private int calls;

    StandIn(FaultContext context) {
        this.context = context;
        List<String> reading = List.of(context.reading().split(" "));
        followsOwn = context.reading().isEmpty();
        board = new FaultyBoard(followsOwn ? 0 : Integer.parseInt(reading.get(0)), context::faultIs);
        isInStep = followsOwn;
        isWide = reading.contains("wide");
        throwsForAbsent = reading.contains("throws");
    }

    /** The class's methods call each other, and those calls are none of the test's. */
    Object serve(String operation, Object[] args) throws Exception {
        if (isInOwnCode) {
            return context.real(operation, args);
        }
        if (++calls > MOST_CALLS) {
            throw new IllegalStateException("the test seems to loop for ever");
        }
        if (isInStep && !looksLikeOwn()) {
            copyOwn();
        }
        return answer(operation, args);
    }

    private Object answer(String operation, Object[] args) throws Exception {
        int line = args.length > 0 && args[0] instanceof Integer first ? first : 0;
        int second = args.length > 1 ? (Integer) args[1] : 0;
        switch (operation) {
            case "numLines":
                return board.numLines();
            case "addLine":
                return change(operation, args, board::addLine);
            case "removeLine":
                return change(operation, args, board::removeLine);
            case "removeAll":
                return change(operation, args, board::removeAll);
            case "addEdge":
                return addEdge(args, line, second);
            case "removeEdge":
                if (args[0] instanceof Edge edge) {
                    return change(operation, args, () -> board.removeEdge(edge));
                }
                return open(operation, args, () -> false);
            case "numEdges":
                return askOfLine(operation, args, () -> board.numEdges(line));
            case "getEdge":
                if (board.exists(line) && !board.canStartEdge(line) && !board.hasEdges(line)) {
                    return open(operation, args, () -> forAbsentLine(null));
                }
                return askOfLine(operation, args, () -> board.getEdge(line, second));
            case "tooClose":
                return tooClose(args, line, second);
            default:
                return board.exists(line) ? board.exitLine(line) : open(operation, args, () -> 0);
        }
    }

    private Object addEdge(Object[] args, int line, int position) throws Exception {
        if (position != 0) {
            return change("addEdge", args, () -> board.addEdge(line, position));
        }
        // Position 0 is allowed if the class itself allows it.
        open("addEdge", args, () -> board.addEdge(line, -1));
        return board.addEdge(line, position);
    }

    private Object tooClose(Object[] args, int line, int position) throws Exception {
        if (!board.canStartEdge(line)) {
            return open("tooClose", args, () -> forAbsentLine(false));
        }
        if (board.tooClose(line, position)) {
            return true;
        }
        boolean isNearNeighbour = board.tooClose(line - 1, position) || board.tooClose(line + 1, position);
        return isNearNeighbour ? open("tooClose", args, () -> isWide) : false;
    }

    /** Changes both boards. Where both refuse, the class's own exception is thrown, since its wording is free. */
    private Object change(String operation, Object[] args, Callable<Object> changing) throws Exception {
        Exception own = tryOwn(operation, args).thrown();
        try {
            return changing.call();
        } catch (Exception refusal) {
            throw own != null && own != UNAVAILABLE ? own : refusal;
        } finally {
            isInStep = isInStep && looksLikeOwn();
        }
    }

    /** The class itself is asked only about a line that does not exist, for the sake of its wording. */
    private Object askOfLine(String operation, Object[] args, Callable<Object> question) throws Exception {
        return board.exists((Integer) args[0]) ? question.call() : change(operation, args, question);
    }

    /** A call that the contract leaves open. */
    private Object open(String operation, Object[] args, Callable<Object> otherwise) throws Exception {
        Attempt own = tryOwn(operation, args);
        if (own.thrown() == UNAVAILABLE) {
            return otherwise.call();
        }
        if (own.thrown() != null) {
            throw own.thrown();
        }
        return own.value();
    }

    /** What the reading gives for a line on which no edge can start. */
    private Object forAbsentLine(Object quietAnswer) throws Exception {
        if (throwsForAbsent) {
            throw board.absentLine();
        }
        return quietAnswer;
    }

    private Attempt tryOwn(String operation, Object... args) {
        if (!followsOwn) {
            return new Attempt(null, UNAVAILABLE);
        }
        isInOwnCode = true;
        try {
            return new Attempt(context.real(operation, args), null);
        } catch (Exception thrown) {
            return new Attempt(null, thrown);
        } catch (StackOverflowError overflow) {
            return new Attempt(null, UNAVAILABLE);
        } finally {
            isInOwnCode = false;
        }
    }

    /** -1 if the class gives no answer. */
    private int ownCount(String operation, Object... args) {
        return tryOwn(operation, args).value() instanceof Integer count ? count : -1;
    }

    private boolean looksLikeOwn() {
        int lines = board.lines.size();
        boolean isSame = ownCount("numLines") == lines;
        for (int line = 1; isSame && line <= lines && lines <= MOST_LINES_COMPARED; line++) {
            isSame = ownCount("numEdges", line) == board.lines.get(line - 1).size();
        }
        return isSame;
    }

    /** The object has changed between two calls: in a constructor, or through a method of the student's own devising. */
    private void copyOwn() {
        board.lines.clear();
        for (int line = 1; line <= ownCount("numLines"); line++) {
            List<Integer> edges = new ArrayList<>();
            for (int num = 1; num <= ownCount("numEdges", line); num++) {
                if (tryOwn("getEdge", line, num).value() instanceof Edge edge) {
                    edges.add(edge.getVerticalPosition());
                }
            }
            board.lines.add(edges);
        }
        isInStep = looksLikeOwn();
    }
}
