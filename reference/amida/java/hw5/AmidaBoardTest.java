package hw5;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import amida.AmidaException;
import amida.Edge;
import java.util.StringJoiner;
import org.junit.Before;
import org.junit.Test;

/** Tests every method of the board, the small ones first. Edges are written as "line@position". */
public class AmidaBoardTest {
    private AmidaBoard board;

    /** Each test starts with five bare lines. */
    @Before
    public void makeBoard() {
        board = new AmidaBoard();
        for (int count = 0; count < 5; count++) {
            board.addLine();
        }
    }

    private void addEdges(String edges) throws AmidaException {
        for (String edge : edges.split(" ")) {
            String[] numbers = edge.split("@");
            board.addEdge(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
        }
    }

    private String edges() throws AmidaException {
        StringJoiner found = new StringJoiner(" ");
        for (int line = 1; line <= board.numLines(); line++) {
            for (int num = 1; num <= board.numEdges(line); num++) {
                Edge edge = board.getEdge(line, num);
                found.add(edge.getStartLine() + "@" + edge.getVerticalPosition());
            }
        }
        return found.toString();
    }

    private String exits() {
        StringJoiner found = new StringJoiner(" ");
        for (int line = 1; line <= board.numLines(); line++) {
            found.add(String.valueOf(board.exitLine(line)));
        }
        return found.toString();
    }

    private void checkRefused(int line, int position) {
        assertThrows(AmidaException.class, () -> board.addEdge(line, position));
    }

    /** A new board is empty. */
    @Test
    public void numLinesStartsAtZero() {
        assertEquals(0, new AmidaBoard().numLines());
    }

    /** The edges stay on their lines. */
    @Test
    public void addLinePutsOneBareLineOnTheRight() throws AmidaException {
        addEdges("1@10 4@20");
        board.addLine();
        assertEquals(6, board.numLines());
        assertEquals("1@10 4@20", edges());
    }

    /** Even the only line can go. */
    @Test
    public void removeLineSucceedsUntilEmpty() {
        for (int left = 4; left >= 0; left--) {
            assertTrue(board.removeLine());
            assertEquals(left, board.numLines());
        }
        assertFalse(board.removeLine());
    }

    /** They do not come back with a new line. */
    @Test
    public void removeLineTakesItsEdges() throws AmidaException {
        addEdges("3@10 4@20");
        board.removeLine();
        board.addLine();
        assertEquals("3@10", edges());
    }

    /** Both ends need a line, and the position must be on the board. */
    @Test
    public void addEdgeRefusesBadPlaces() {
        for (int line : new int[] {-1, 0, 5, 6}) {
            checkRefused(line, 10);
        }
        checkRefused(1, -1);
    }

    /** On the same line and on both neighbours, 5 is too close and 6 is not. */
    @Test
    public void addEdgeKeepsItsDistance() throws AmidaException {
        for (int line = 1; line <= 3; line++) {
            makeBoard();
            addEdges("2@30");
            for (int position = 25; position <= 35; position += 5) {
                checkRefused(line, position);
            }
            assertEquals("2@30", edges());
            addEdges(line + "@24 " + line + "@36");
        }
    }

    /** Edges that share no line may be level. */
    @Test
    public void addEdgeIgnoresFarLines() throws AmidaException {
        addEdges("1@30 3@30");
        assertEquals("1@30 3@30", edges());
    }

    /** An edge counts for the line on its left. */
    @Test
    public void numEdgesCountsRightwards() throws AmidaException {
        addEdges("2@10 2@20");
        assertEquals(2, board.numEdges(2));
        assertEquals(0, board.numEdges(3));
        assertEquals(0, board.numEdges(5));
        assertThrows(AmidaException.class, () -> board.numEdges(0));
        assertThrows(AmidaException.class, () -> board.numEdges(6));
    }

    /** The order of adding does not matter. */
    @Test
    public void getEdgeNumbersFromTheTop() throws AmidaException {
        addEdges("2@30 2@10 2@40 2@20");
        assertEquals("2@10 2@20 2@30 2@40", edges());
        assertNull(board.getEdge(2, 0));
        assertNull(board.getEdge(2, 5));
        assertThrows(AmidaException.class, () -> board.getEdge(6, 1));
    }

    /** From the middle, the top and the end of a list. */
    @Test
    public void removeEdgeTakesOneEdge() throws AmidaException {
        addEdges("1@10 1@20 1@30 1@40 3@20");
        for (int position : new int[] {20, 10, 40}) {
            assertTrue(board.removeEdge(new Edge(1, position)));
        }
        assertEquals("1@30 3@20", edges());
    }

    /** A near miss removes nothing. */
    @Test
    public void removeEdgeNeedsAnExactMatch() throws AmidaException {
        addEdges("1@10");
        assertFalse(board.removeEdge(new Edge(1, 11)));
        assertFalse(board.removeEdge(new Edge(2, 10)));
        assertFalse(board.removeEdge(new Edge(9, 10)));
        assertEquals("1@10", edges());
    }

    /** The lines stay. */
    @Test
    public void removeAllLeavesBareLines() throws AmidaException {
        addEdges("1@10 1@30 2@20 4@20");
        board.removeAll();
        assertEquals(5, board.numLines());
        assertEquals("", edges());
    }

    /** Above and below each edge of the line. */
    @Test
    public void tooCloseHoldsUpToFive() throws AmidaException {
        addEdges("2@20 2@50");
        for (int position : new int[] {15, 20, 25, 45, 55}) {
            assertTrue(board.tooClose(2, position));
        }
        for (int position : new int[] {14, 26, 44, 56}) {
            assertFalse(board.tooClose(2, position));
        }
        assertFalse(board.tooClose(4, 20));
    }

    /** A staircase can be gone down but not up. */
    @Test
    public void exitLineNeverClimbs() throws AmidaException {
        assertEquals("1 2 3 4 5", exits());
        addEdges("1@10 2@20 3@30 4@40");
        assertEquals("5 1 2 3 4", exits());
    }

    /** It may be on either side. */
    @Test
    public void exitLineTakesTheNearerEdge() throws AmidaException {
        addEdges("2@40 1@10 3@10 2@20 4@30 1@50");
        assertEquals("1 2 5 3 4", exits());
    }
}
