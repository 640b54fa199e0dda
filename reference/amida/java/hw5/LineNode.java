package hw5;

import amida.AmidaException;
import amida.Edge;

/** One vertical line: a link in the board's list, and the head of its own list of edges, highest first. */
class LineNode {
    /** Two edges that are this far apart, or less, are too close. */
    private static final int TOO_CLOSE = 5;

    final int line;
    final LineNode previous;
    LineNode next;
    private EdgeNode head;

    /** Makes the line that comes after {@code previous}, or line 1 if that is null. */
    LineNode(LineNode previous) {
        this.previous = previous;
        line = previous == null ? 1 : previous.line + 1;
    }

    /** Adds an edge to the right, keeping the list in order. */
    void add(int verticalPos) throws AmidaException {
        Edge edge = new Edge(line, verticalPos);
        EdgeNode above = lastAbove(verticalPos);
        if (above == null) {
            head = new EdgeNode(edge, head);
        } else {
            above.next = new EdgeNode(edge, above.next);
        }
    }

    /** Removes the edge at a position. Returns false if there is none. */
    boolean remove(int verticalPos) {
        EdgeNode above = lastAbove(verticalPos);
        EdgeNode found = above == null ? head : above.next;
        if (found == null || found.position() != verticalPos) {
            return false;
        }
        if (above == null) {
            head = found.next;
        } else {
            above.next = found.next;
        }
        return true;
    }

    /** Removes every edge of this line. */
    void removeAll() {
        head = null;
    }

    /** Whether one of this line's edges leaves no room for another at a position. */
    boolean tooClose(int verticalPos) {
        for (EdgeNode node = head; node != null; node = node.next) {
            if (Math.abs(node.position() - verticalPos) <= TOO_CLOSE) {
                return true;
            }
        }
        return false;
    }

    /** How many edges start on this line. */
    int numEdges() {
        int count = 0;
        for (EdgeNode node = head; node != null; node = node.next) {
            count++;
        }
        return count;
    }

    /** The edge with number {@code num}, where the highest is 1, or null. */
    Edge getEdge(int num) {
        int rank = 1;
        for (EdgeNode node = head; node != null; node = node.next) {
            if (rank == num) {
                return node.edge;
            }
            rank++;
        }
        return null;
    }

    /** The highest edge that is strictly below a position, or null. */
    EdgeNode getEdgeAfter(int verticalPos) {
        EdgeNode node = head;
        while (node != null && node.position() <= verticalPos) {
            node = node.next;
        }
        return node;
    }

    /** The lowest edge that is strictly above a position, or null. */
    private EdgeNode lastAbove(int verticalPos) {
        EdgeNode above = null;
        for (EdgeNode node = head; node != null && node.position() < verticalPos; node = node.next) {
            above = node;
        }
        return above;
    }
}
