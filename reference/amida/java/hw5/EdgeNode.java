package hw5;

import amida.Edge;

/** A link in one line's list of edges. */
class EdgeNode {
    final Edge edge;
    EdgeNode next;

    /** Holds {@code edge}, just above {@code next}. */
    EdgeNode(Edge edge, EdgeNode next) {
        this.edge = edge;
        this.next = next;
    }

    /** How far down its edge is. */
    int position() {
        return edge.getVerticalPosition();
    }
}
