package ghostleg;

import amida.*;

// Dee Invented
class EdgeNode {
	Edge e;
	EdgeNode nextEdge;
}

class LineNode {
	EdgeNode edges;
	LineNode nextLine;
}

public class Amida implements AmidaInterface {
	LineNode lines;

	// null if it is not there
	LineNode get(int n) {
		LineNode l = n < 1 ? null : lines;
		for (; l != null && n > 1; n--) l = l.nextLine;
		return l;
	}

	// the first edge of line n that is under y
	Edge under(int n, int y) {
		for (EdgeNode p = get(n) == null ? null : get(n).edges; p != null; p = p.nextEdge)
			if (p.e.getVerticalPosition() > y) return p.e;
		return null;
	}

	public int numLines() {
		int n = 0;
		while (get(n + 1) != null) n++;
		return n;
	}

	public void addLine() {
		if (lines == null) lines = new LineNode();
		else get(numLines()).nextLine = new LineNode();
	}

	public boolean removeLine() {
		int n = numLines();
		if (n > 1) {
			get(n - 1).edges = null;
			get(n - 1).nextLine = null;
		} else lines = null;
		return n > 0;
	}

	public void addEdge(int n, int y) throws AmidaException {
		if (n < 1 || n >= numLines()) throw new AmidaException("invalid vertical line");
		if (tooClose(n - 1, y) || tooClose(n, y) || tooClose(n + 1, y)) throw new AmidaException("close");
		EdgeNode p = new EdgeNode();
		p.e = new Edge(n, y);
		p.nextEdge = get(n).edges;
		get(n).edges = p;
	}

	public boolean removeEdge(Edge e) {
		LineNode l = get(e.getStartLine());
		if (l == null) return false;
		EdgeNode prev = null;
		for (EdgeNode p = l.edges; p != null; prev = p, p = p.nextEdge) {
			if (!p.e.equals(e)) continue;
			if (prev == null) l.edges = p.nextEdge;
			else prev.nextEdge = p.nextEdge;
			return true;
		}
		return false;
	}

	public void removeAll() {
		for (LineNode l = lines; l != null; l = l.nextLine) l.edges = null;
	}

	public int numEdges(int n) throws AmidaException {
		int k = 0;
		while (getEdge(n, k + 1) != null) k++;
		return k;
	}

	public Edge getEdge(int n, int k) throws AmidaException {
		if (get(n) == null) throw new AmidaException("invalid vertical line");
		for (EdgeNode p = get(n).edges; p != null; p = p.nextEdge)
			if (--k == 0) return p.e;
		return null;
	}

	public boolean tooClose(int n, int y) {
		Edge e = under(n, y - 6);
		return e != null && e.getVerticalPosition() <= y + 5;
	}

	public int exitLine(int n) {
		int y = 0;
		while (under(n, y) != null || under(n - 1, y) != null) {
			Edge a = under(n - 1, y), b = under(n, y);
			Edge e = a == null || (b != null && b.getVerticalPosition() < a.getVerticalPosition()) ? b : a;
			y = e.getVerticalPosition();
			n += e == b ? 1 : -1;
		}
		return n;
	}
}
