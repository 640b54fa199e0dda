import amida.AmidaException;
import amida.AmidaInterface;
import amida.Edge;

/** Ada Example's board. Dummy nodes stand at both ends of every list, and a new board has two lines. */
public class GhostLeg implements AmidaInterface {
    /** An edge's height. The dummies are above and below everything. */
    private static final class Rung {
        final int height;
        Rung below;

        Rung(int height, Rung below) {
            this.height = height;
            this.below = below;
        }
    }

    /** A line, with the rungs that go right from it. */
    private static final class Pole {
        Pole left;
        Pole right;
        final Rung top = new Rung(-100, null);

        Pole() {
            strip();
        }

        void strip() {
            top.below = new Rung(Integer.MAX_VALUE, null);
        }

        Rung before(int height) {
            Rung rung = top;
            while (rung.below.height < height) {
                rung = rung.below;
            }
            return rung;
        }

        int after(int height) {
            return before(height + 1).below.height;
        }
    }

    private final Pole leftWall = new Pole();
    private final Pole rightWall = new Pole();
    private int poles;

    /** Starts with the two lines that one edge needs. */
    public GhostLeg() {
        leftWall.right = rightWall;
        rightWall.left = leftWall;
        addLine();
        addLine();
    }

    private Pole pole(int line, int most) throws AmidaException {
        if (line < 1 || line > most) {
            throw new AmidaException("No pole " + line);
        }
        return walkTo(line);
    }

    private Pole walkTo(int line) {
        Pole pole = leftWall;
        for (int i = 0; i < line; i++) {
            pole = pole.right;
        }
        return pole;
    }

    @Override
    public int numLines() {
        return poles;
    }

    @Override
    public void addLine() {
        Pole pole = new Pole();
        pole.left = rightWall.left;
        pole.right = rightWall;
        pole.left.right = pole;
        rightWall.left = pole;
        poles++;
    }

    @Override
    public boolean removeLine() {
        if (poles == 0) {
            return false;
        }
        rightWall.left = rightWall.left.left;
        rightWall.left.right = rightWall;
        rightWall.left.strip();
        poles--;
        return true;
    }

    @Override
    public void addEdge(int line, int verticalPos) throws AmidaException {
        if (tooClose(line, verticalPos) || verticalPos < 0) {
            throw new AmidaException("No room at " + verticalPos);
        }
        Rung above = walkTo(line).before(verticalPos);
        above.below = new Rung(verticalPos, above.below);
    }

    @Override
    public boolean removeEdge(Edge edge) {
        Rung above = walkTo(Math.min(edge.getStartLine(), poles)).before(edge.getVerticalPosition());
        if (above.below.height != edge.getVerticalPosition()) {
            return false;
        }
        above.below = above.below.below;
        return true;
    }

    @Override
    public void removeAll() {
        for (Pole pole = leftWall; pole != null; pole = pole.right) {
            pole.strip();
        }
    }

    @Override
    public int numEdges(int line) throws AmidaException {
        int count = 0;
        for (Rung rung = pole(line, poles).top.below; rung.below != null; rung = rung.below) {
            count++;
        }
        return count;
    }

    @Override
    public Edge getEdge(int line, int num) throws AmidaException {
        Rung rung = pole(line, poles - 1).top;
        if (num < 1 || num > numEdges(line)) {
            return null;
        }
        for (int i = 0; i < num; i++) {
            rung = rung.below;
        }
        return new Edge(line, rung.height);
    }

    @Override
    public boolean tooClose(int line, int verticalPos) throws AmidaException {
        Pole pole = pole(line, poles - 1);
        int from = verticalPos - 6;
        return Math.min(pole.after(from), Math.min(pole.left.after(from), pole.right.after(from))) <= verticalPos + 5;
    }

    @Override
    public int exitLine(int line) {
        return fall(line, -1);
    }

    private int fall(int line, int height) {
        int left = walkTo(line - 1).after(height);
        int right = walkTo(line).after(height);
        if (left == right) {
            return line;
        }
        return left < right ? fall(line - 1, left) : fall(line + 1, right);
    }
}
