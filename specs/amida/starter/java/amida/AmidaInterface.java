package amida;

/**
 * A board of vertical lines, numbered from 1 on the left, with horizontal edges between neighbours.
 * An edge belongs to the line at its left end. Positions grow downwards.
 */
public interface AmidaInterface {
    /** How many lines the board has. */
    int numLines();

    /** Puts a new line, with no edges, to the right of the others. */
    void addLine();

    /** Takes away the rightmost line and every edge that touches it. Returns false only if there was no line. */
    boolean removeLine();

    /**
     * Joins {@code line} to {@code line + 1}.
     *
     * @throws AmidaException with the first of these messages that applies: "invalid vertical line", if either of the
     *     two lines does not exist; "invalid vertical position", if the position is negative; "line is too close to
     *     existing edge", if an edge that starts on this line or on a neighbour is at most 5 away
     */
    void addEdge(int line, int verticalPos) throws AmidaException;

    /** Takes away the edge that has this one's line and position. Returns false if the board has none. */
    boolean removeEdge(Edge edge);

    /** Takes away every edge. The lines stay. */
    void removeAll();

    /**
     * How many edges start on {@code line}.
     *
     * @throws AmidaException if there is no such line
     */
    int numEdges(int line) throws AmidaException;

    /**
     * The edge with number {@code num} that starts on {@code line}, where the highest is 1, or null if there is none.
     *
     * @throws AmidaException if there is no such line; it may also be thrown for the rightmost line
     */
    Edge getEdge(int line, int num) throws AmidaException;

    /**
     * Whether an edge that starts on {@code line} is at most 5 away from the position. Edges of the two neighbouring
     * lines may count too.
     *
     * @throws AmidaException for a line on which no edge can start, unless the board returns false for it
     */
    boolean tooClose(int line, int verticalPos) throws AmidaException;

    /** Where a path from the top of {@code line} ends, if it goes down and crosses every edge that it meets. */
    int exitLine(int line);
}
