package hw5;

import amida.Edge;
import org.junit.Test;

/** Shows what the board does. */
public class AmidaBoardTest {
    /** I checked the output by eye. */
    @Test
    public void everything() throws Exception {
        AmidaBoard b = new AmidaBoard();
        b.addLine();
        b.addLine();
        b.addEdge(1, 10);
        b.addEdge(1, 16);
        for (int line = 1; line <= b.numLines(); line++) {
            System.out.println(b.numEdges(line) + " " + b.exitLine(line));
        }
        System.out.println(b.getEdge(1, 2).getVerticalPosition() + " " + b.tooClose(1, 12));
        System.out.println(b.removeEdge(new Edge(1, 10)));
        b.removeAll();
        System.out.println(b.numEdges(1) + " " + b.removeLine());
    }
}
