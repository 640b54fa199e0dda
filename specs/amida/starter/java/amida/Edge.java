package amida;

import java.util.Objects;

/** A rung of the ladder: it joins a line to the next one, at a fixed distance from the top. */
public class Edge {
    final int line;
    final int verticalPos;

    /**
     * Joins {@code line} to {@code line + 1}.
     *
     * @throws AmidaException unless both numbers are above 0
     */
    public Edge(int line, int verticalPos) throws AmidaException {
        if (line <= 0 || verticalPos <= 0) {
            throw new AmidaException("line and position must be above 0");
        }
        this.line = line;
        this.verticalPos = verticalPos;
    }

    /** The line at its left end, which is the one that it belongs to. */
    public int getStartLine() {
        return line;
    }

    /** The line at its right end. */
    public int getEndLine() {
        return line + 1;
    }

    /** How far down it is. */
    public int getVerticalPosition() {
        return verticalPos;
    }

    /** Whether {@code other} is an edge in the same place. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Edge edge && line == edge.line && verticalPos == edge.verticalPos;
    }

    @Override
    public int hashCode() {
        return Objects.hash(line, verticalPos);
    }

    /** Both lines and the position: "[2,3 @ 10]". */
    @Override
    public String toString() {
        return "[" + getStartLine() + "," + getEndLine() + " @ " + verticalPos + "]";
    }
}
