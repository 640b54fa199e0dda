package ghostleg;

import amida.*;
import junit.framework.TestCase;

public class AmidaTest extends TestCase {
	Amida a = new Amida();

	public void setUp() throws Exception {
		a.addLine();
		a.addLine();
		a.addLine();
		a.addEdge(1, 12);
	}

	public void testLines() {
		assertEquals(3, a.numLines());
		assertTrue(a.removeLine());
		assertEquals(2, a.numLines());
	}

	public void testAddEdge() {
		try {
			a.addEdge(1, 14);
			fail();
		} catch (AmidaException e) {
		}
	}

	public void testGetEdge() throws Exception {
		assertEquals(1, a.numEdges(1));
		assertEquals(new Edge(1, 12), a.getEdge(1, 1));
	}

	public void testRemoveEdge() {
	}

	public void testExitLine() {
		assertEquals(2, a.exitLine(1));
		assertEquals(1, a.exitLine(2));
	}
}
