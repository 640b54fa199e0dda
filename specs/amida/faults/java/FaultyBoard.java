import amida.AmidaException;
import amida.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A whole board, which is correct but for the one fault that is switched on. faults/typescript has its twin. */
final class FaultyBoard {
    private static final int TOO_CLOSE = 5;
    private static final int NO_EDGE = Integer.MAX_VALUE;

    /** The positions of each line's edges, in the order that they were added. An Edge could not hold position 0. */
    final List<List<Integer>> lines = new ArrayList<>();
    private final Map<List<Integer>, Edge> handedOut = new HashMap<>();
    private final Predicate<String> faults;

    FaultyBoard(int startingLines, Predicate<String> faults) {
        this.faults = faults;
        while (lines.size() < startingLines) {
            lines.add(new ArrayList<>());
        }
    }

    int numLines() {
        return lines.size() + (faultIs("numLines/one-too-many") ? 1 : 0);
    }

    Void addLine() {
        lines.add(new ArrayList<>());
        if (faultIs("addLine/adds-two")) {
            lines.add(new ArrayList<>());
        }
        if (faultIs("addLine/wipes-edges")) {
            lines.forEach(List::clear);
        }
        return null;
    }

    boolean removeLine() {
        if (lines.isEmpty()) {
            return faultIs("removeLine/true-when-empty");
        }
        if (faultIs("removeLine/keeps-line")) {
            return true;
        }
        lines.remove(lines.size() - 1);
        if (!faultIs("removeLine/keeps-edges")) {
            edgesOf(lines.size()).clear();
        }
        return !faultIs("removeLine/always-false");
    }

    Void addEdge(int line, int position) throws AmidaException {
        if (!canStartEdge(line)) {
            refuseUnless(exists(line) ? "addEdge/allows-rightmost" : "addEdge/allows-absent-line", absentLine());
        } else if (position < 0) {
            refuseUnless("addEdge/allows-negative", new AmidaException("invalid vertical position"));
        } else if (isBlocked(line, position)) {
            throw new AmidaException("line is too close to existing edge");
        } else if (!faultIs("addEdge/drops-edge")) {
            edgesOf(line).add(position);
        }
        return null;
    }

    int numEdges(int line) throws AmidaException {
        if (!exists(line)) {
            refuseUnless("numEdges/allows-absent-line", absentLine());
        }
        int count = edgesOf(line).size();
        return faultIs("numEdges/one-short") ? Math.max(0, count - 1) : count;
    }

    Edge getEdge(int line, int num) throws AmidaException {
        if (!exists(line)) {
            refuseUnless("getEdge/allows-absent-line", absentLine());
        }
        List<Integer> edges = faultIs("getEdge/order-of-adding") ? edgesOf(line) : topDown(line);
        int index = faultIs("getEdge/from-zero") ? num : num - 1;
        if (index >= 0 && index < edges.size()) {
            return edgeAt(line, edges.get(index));
        }
        if (!faultIs("getEdge/never-null")) {
            return null;
        }
        return edgeAt(line, edges.isEmpty() ? 1 : edges.get(edges.size() - 1));
    }

    boolean removeEdge(Edge edge) {
        int line = edge.getStartLine();
        int position = edge.getVerticalPosition();
        if (!hasEdgeBetween(line, position, position)) {
            return faultIs("removeEdge/true-when-absent");
        }
        if (faultIs("removeEdge/misses-top") && position == nextBelow(line, -1)) {
            return false;
        }
        if (!faultIs("removeEdge/keeps-edge")) {
            edgesOf(line).removeIf(other -> other == position || faultIs("removeEdge/clears-line"));
        }
        return !faultIs("removeEdge/always-false");
    }

    Void removeAll() {
        if (faultIs("removeAll/removes-lines")) {
            lines.clear();
        } else if (faultIs("removeAll/first-line-only")) {
            edgesOf(1).clear();
        } else if (!faultIs("removeAll/keeps-edges")) {
            lines.forEach(List::clear);
        }
        return null;
    }

    /** Looks at one line's edges only. Whether the neighbours count is for the reading to say. */
    boolean tooClose(int line, int position) {
        if (faultIs("tooClose/never") || faultIs("tooClose/always")) {
            return faultIs("tooClose/always");
        }
        int below = faultIs("tooClose/allows-five") ? TOO_CLOSE - 1 : TOO_CLOSE;
        int above = faultIs("tooClose/only-looks-down") ? 0 : below;
        return hasEdgeBetween(line, (long) position - above, (long) position + below);
    }

    int exitLine(int line) {
        int at = line;
        int height = -1;
        while (!faultIs("exitLine/straight-down")) {
            int left = faultIs("exitLine/never-left") ? NO_EDGE : nextBelow(at - 1, height);
            int right = nextBelow(at, height);
            if (left == NO_EDGE && right == NO_EDGE) {
                break;
            }
            boolean goesRight = right < left || (right != NO_EDGE && faultIs("exitLine/prefers-right"));
            height = goesRight ? right : left;
            at += goesRight ? 1 : -1;
            if (faultIs("exitLine/one-edge")) {
                break;
            }
        }
        return at;
    }

    boolean exists(int line) {
        return line >= 1 && line <= lines.size();
    }

    boolean canStartEdge(int line) {
        return line >= 1 && line < lines.size();
    }

    boolean hasEdges(int line) {
        return !edgesOf(line).isEmpty();
    }

    AmidaException absentLine() {
        return new AmidaException("invalid vertical line");
    }

    private boolean faultIs(String id) {
        return faults.test(id);
    }

    private void refuseUnless(String fault, AmidaException refusal) throws AmidaException {
        if (!faultIs(fault)) {
            throw refusal;
        }
    }

    /** The same object each time, as a board that keeps its Edges would give. */
    private Edge edgeAt(int line, int position) throws AmidaException {
        handedOut.putIfAbsent(List.of(line, position), new Edge(line, position));
        return handedOut.get(List.of(line, position));
    }

    private List<Integer> edgesOf(int line) {
        return exists(line) ? lines.get(line - 1) : new ArrayList<>();
    }

    private List<Integer> topDown(int line) {
        return edgesOf(line).stream().sorted().toList();
    }

    private int nextBelow(int line, int height) {
        return topDown(line).stream().filter(at -> at > height).findFirst().orElse(NO_EDGE);
    }

    private boolean hasEdgeBetween(int line, long top, long bottom) {
        return edgesOf(line).stream().anyMatch(at -> at >= top && at <= bottom);
    }

    private boolean isBlocked(int line, int position) {
        long reach = TOO_CLOSE - (faultIs("addEdge/allows-five") ? 1 : 0) + (faultIs("addEdge/refuses-six") ? 1 : 0);
        Predicate<Integer> near = other -> hasEdgeBetween(other, position - reach, position + reach);
        return (near.test(line) && !faultIs("addEdge/ignores-own-line"))
            || (near.test(line - 1) && !faultIs("addEdge/ignores-left"))
            || (near.test(line + 1) && !faultIs("addEdge/ignores-right"))
            || ((near.test(line - 2) || near.test(line + 2)) && faultIs("addEdge/refuses-far-lines"));
    }
}
