package hw5;

import amida.AmidaException;
import amida.AmidaInterface;
import amida.Edge;

/** An Amida board. TODO: keep it as a linked list of LineNodes, each with a linked list of EdgeNodes. */
public class AmidaBoard implements AmidaInterface {
    @Override
    public int numLines() {
        return 0;
    }

    @Override
    public void addLine() {}

    @Override
    public boolean removeLine() {
        return false;
    }

    @Override
    public void addEdge(int line, int verticalPos) throws AmidaException {}

    @Override
    public boolean removeEdge(Edge edge) {
        return false;
    }

    @Override
    public void removeAll() {}

    @Override
    public int numEdges(int line) throws AmidaException {
        return 0;
    }

    @Override
    public Edge getEdge(int line, int num) throws AmidaException {
        return null;
    }

    @Override
    public boolean tooClose(int line, int verticalPos) throws AmidaException {
        return false;
    }

    @Override
    public int exitLine(int line) {
        return 0;
    }
}
