package hw5;

import amida.AmidaException;
import amida.AmidaInterface;
import amida.Edge;
import java.util.ArrayList;
import java.util.List;

/** Eli Pretend's board. The lines are in a list, and each is the top of a chain of edges. */
public class AmidaBoard implements AmidaInterface {
    /** One edge, and those under it. */
    private record EdgeNode(int y, EdgeNode lower) {}

    private final List<EdgeNode> tops = new ArrayList<>();

    private static EdgeNode with(EdgeNode chain, int y) {
        return chain == null || y < chain.y ? new EdgeNode(y, chain) : new EdgeNode(chain.y, with(chain.lower, y));
    }

    private static EdgeNode without(EdgeNode chain, int y) {
        if (chain == null) {
            return null;
        }
        return chain.y == y ? chain.lower : new EdgeNode(chain.y, without(chain.lower, y));
    }

    private static int length(EdgeNode chain) {
        return chain == null ? 0 : 1 + length(chain.lower);
    }

    private EdgeNode top(int line) throws AmidaException {
        if (line <= 0 || line > tops.size()) {
            throw new AmidaException("invalid vertical line");
        }
        return tops.get(line - 1);
    }

    public int numLines() {
        return tops.size();
    }

    public void addLine() {
        tops.add(null);
    }

    public boolean removeLine() {
        if (tops.isEmpty()) {
            return false;
        }
        tops.remove(tops.size() - 1);
        if (!tops.isEmpty()) {
            tops.set(tops.size() - 1, null);
        }
        return true;
    }

    public void addEdge(int line, int y) throws AmidaException {
        if (y < 0 || tooClose(line, y) || tooClose(line + 1, y) || (line > 1 && tooClose(line - 1, y))) {
            throw new AmidaException("cannot go there");
        }
        tops.set(line - 1, with(top(line), y));
    }

    public boolean removeEdge(Edge edge) {
        int index = edge.getStartLine() - 1;
        if (index >= tops.size()) {
            return false;
        }
        EdgeNode old = tops.set(index, without(tops.get(index), edge.getVerticalPosition()));
        return length(old) != length(tops.get(index));
    }

    public void removeAll() {
        tops.replaceAll(chain -> null);
    }

    public int numEdges(int line) throws AmidaException {
        return length(top(line));
    }

    public Edge getEdge(int line, int num) throws AmidaException {
        EdgeNode chain = top(line);
        while (chain != null && --num != 0) {
            chain = chain.lower;
        }
        return chain == null ? null : new Edge(line, chain.y);
    }

    public boolean tooClose(int line, int y) throws AmidaException {
        EdgeNode chain = top(line);
        while (chain != null && Math.abs(chain.y - y) >= 5) {
            chain = chain.lower;
        }
        return chain != null;
    }

    public int exitLine(int line) {
        return 0;
    }
}
