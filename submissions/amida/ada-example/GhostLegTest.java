import static org.junit.jupiter.api.Assertions.*;

import amida.AmidaException;
import amida.Edge;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every test starts with four lines, and rungs at 50 and 20 on the second. */
class GhostLegTest {
    private final GhostLeg game = new GhostLeg();

    @BeforeEach
    void build() throws AmidaException {
        assertEquals(2, game.numLines());
        game.addLine();
        game.addLine();
        game.addEdge(2, 50);
        game.addEdge(2, 20);
    }

    private String refusal(int line, int height) {
        return assertThrows(AmidaException.class, () -> game.addEdge(line, height)).getMessage();
    }

    @Test
    void poles() throws AmidaException {
        assertEquals(4, game.numLines());
        assertTrue(game.removeLine());
        assertTrue(game.removeLine());
        assertEquals(0, game.numEdges(2));
        assertTrue(game.removeLine() && game.removeLine());
        assertFalse(game.removeLine());
    }

    @Test
    void refusals() {
        assertEquals("No pole 0", refusal(0, 90));
        assertEquals("No pole 4", refusal(4, 90));
        assertEquals("No room at -3", refusal(1, -3));
        for (int line = 1; line <= 3; line++) {
            assertEquals("No room at 25", refusal(line, 25));
        }
    }

    @Test
    void reading() throws AmidaException {
        assertEquals(2, game.numEdges(2));
        assertEquals(new Edge(2, 20), game.getEdge(2, 1));
        assertNull(game.getEdge(2, 3));
        assertThrows(AmidaException.class, () -> game.getEdge(4, 1));
        assertThrows(AmidaException.class, () -> game.numEdges(5));
    }

    @Test
    void removing() throws AmidaException {
        assertTrue(game.removeEdge(new Edge(2, 20)));
        assertFalse(game.removeEdge(new Edge(2, 20)));
        game.removeAll();
        assertEquals(0, game.numEdges(2));
    }

    @Test
    void closeness() throws AmidaException {
        assertTrue(game.tooClose(2, 55));
        assertTrue(game.tooClose(1, 45));
        assertFalse(game.tooClose(2, 56));
        assertThrows(AmidaException.class, () -> game.tooClose(9, 1));
    }

    @Test
    void falling() throws AmidaException {
        game.addEdge(1, 10);
        assertEquals(1, game.exitLine(2));
        assertEquals(2, game.exitLine(1));
        assertEquals(3, game.exitLine(3));
        game.addEdge(3, 70);
        assertEquals(4, game.exitLine(3));
    }
}
