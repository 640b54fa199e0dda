/** A row and a column of the warehouse, each counted from 0. */
public class Position {
    public final int row;
    public final int col;

    /** It need not be inside the warehouse. */
    Position(int row, int col) {
        this.row = row;
        this.col = col;
    }

    /** The neighbour in that direction. For anything but the four directions, it is this position. */
    public Position next(String direction) {
        return switch (direction) {
            case "up" -> new Position(row - 1, col);
            case "down" -> new Position(row + 1, col);
            case "left" -> new Position(row, col - 1);
            case "right" -> new Position(row, col + 1);
            default -> this;
        };
    }

    @Override
    public String toString() {
        return "(" + row + "," + col + ")";
    }
}
