package hw5;

import amida.AmidaException;
import amida.AmidaInterface;
import amida.Edge;

/** A board kept as a doubly linked list of lines, so that a path can step either way. It starts with no lines. */
public class AmidaBoard implements AmidaInterface {
    private LineNode first;
    private LineNode last;

    @Override
    public int numLines() {
        return last == null ? 0 : last.line;
    }

    @Override
    public void addLine() {
        LineNode added = new LineNode(last);
        if (last == null) {
            first = added;
        } else {
            last.next = added;
        }
        last = added;
    }

    @Override
    public boolean removeLine() {
        if (last == null) {
            return false;
        }
        last = last.previous;
        if (last == null) {
            first = null;
        } else {
            last.next = null;
            last.removeAll();
        }
        return true;
    }

    @Override
    public void addEdge(int line, int verticalPos) throws AmidaException {
        LineNode node = existingLine(line);
        if (node.next == null) {
            throw new AmidaException("invalid vertical line");
        }
        if (verticalPos < 0) {
            throw new AmidaException("invalid vertical position");
        }
        boolean isCrowdedOnLeft = node.previous != null && node.previous.tooClose(verticalPos);
        if (isCrowdedOnLeft || node.tooClose(verticalPos) || node.next.tooClose(verticalPos)) {
            throw new AmidaException("line is too close to existing edge");
        }
        node.add(verticalPos);
    }

    @Override
    public boolean removeEdge(Edge edge) {
        LineNode node = findLine(edge.getStartLine());
        return node != null && node.remove(edge.getVerticalPosition());
    }

    @Override
    public void removeAll() {
        for (LineNode node = first; node != null; node = node.next) {
            node.removeAll();
        }
    }

    @Override
    public int numEdges(int line) throws AmidaException {
        return existingLine(line).numEdges();
    }

    @Override
    public Edge getEdge(int line, int num) throws AmidaException {
        return existingLine(line).getEdge(num);
    }

    @Override
    public boolean tooClose(int line, int verticalPos) throws AmidaException {
        LineNode node = findLine(line);
        return node != null && node.tooClose(verticalPos);
    }

    @Override
    public int exitLine(int line) {
        LineNode node = findLine(line);
        if (node == null) {
            throw new IllegalArgumentException("there is no line " + line);
        }
        int height = -1;
        while (true) {
            EdgeNode left = node.previous == null ? null : node.previous.getEdgeAfter(height);
            EdgeNode right = node.getEdgeAfter(height);
            if (left == null && right == null) {
                return node.line;
            }
            boolean goesLeft = right == null || (left != null && left.position() < right.position());
            height = (goesLeft ? left : right).position();
            node = goesLeft ? node.previous : node.next;
        }
    }

    /** The node of a line, or null if there is no such line. */
    private LineNode findLine(int line) {
        LineNode node = first;
        while (node != null && node.line != line) {
            node = node.next;
        }
        return node;
    }

    private LineNode existingLine(int line) throws AmidaException {
        LineNode node = findLine(line);
        if (node == null) {
            throw new AmidaException("invalid vertical line");
        }
        return node;
    }
}
