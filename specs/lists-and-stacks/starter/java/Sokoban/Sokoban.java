import ecs100.Trace;
import ecs100.UI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A game in which a worker pushes boxes, one at a time, until every shelf has one. */
public final class Sokoban {
    private static final int LEFT_MARGIN = 40;
    private static final int TOP_MARGIN = 40;
    private static final int CELL_SIZE = 25;
    private static final int FLASHES = 6;
    private static final int FLASH_MS = 100;
    private static final List<String> DIRECTIONS = List.of("left", "up", "down", "right");
    private static final Map<String, String> KEYS = Map.of(
        "i", "up", "j", "left", "k", "down", "l", "right",
        "w", "up", "a", "left", "s", "down", "d", "right");

    private Cell[][] cells;
    private int level = 1;
    private Position workerPos;
    private String workerDir = "left";

    /** Opens the first level. */
    public Sokoban() {
        doLoad();
    }

    /** Adds the buttons, and listens to the user. */
    public void setupGUI() {
        UI.addButton("New Level", () -> {
            level = Files.exists(fileOf(level + 1)) ? level + 1 : 1;
            doLoad();
        });
        UI.addButton("Restart", this::doLoad);
        for (String direction : DIRECTIONS) {
            UI.addButton(direction, () -> moveOrPush(direction));
        }
        UI.addButton("Quit", UI::quit);
        UI.setKeyListener(this::doKey);
        UI.setDivider(0);
    }

    /** The arrow keys, IJKL and WASD all steer the worker. */
    public void doKey(String key) {
        String name = key.toLowerCase();
        String direction = KEYS.getOrDefault(name, name);
        if (DIRECTIONS.contains(direction)) {
            moveOrPush(direction);
        }
    }

    /** Takes one step, pushing a box if there is one with room behind it. A blocked worker only turns. */
    public void moveOrPush(String direction) {
        workerDir = direction;
        Position ahead = workerPos.next(direction);
        if (cellAt(ahead).hasBox() && cellAt(ahead.next(direction)).isFree()) {
            push(direction);
            if (isSolved()) {
                reportWin();
            }
        } else if (cellAt(ahead).isFree()) {
            move(direction);
        }
    }

    /** Steps into the next cell, which must be free. */
    public void move(String direction) {
        drawCell(workerPos);
        workerPos = workerPos.next(direction);
        drawWorker();
        Trace.println("Move " + direction);
    }

    /** Steps into the next cell, whose box goes one cell further. */
    public void push(String direction) {
        Position box = workerPos.next(direction);
        shiftBox(box, box.next(direction));
        move(direction);
    }

    /** Steps in this direction, and brings along the box that is on the worker's other side. */
    public void pull(String direction) {
        /*# YOUR CODE HERE */
    }

    /** Gives "up" for "down", "left" for "right", and so on. */
    public String opposite(String direction) {
        return DIRECTIONS.get(DIRECTIONS.size() - 1 - DIRECTIONS.indexOf(direction));
    }

    /** Reads the current level's file, and draws the warehouse as it starts. */
    public void doLoad() {
        List<String> lines;
        try {
            lines = Files.readAllLines(fileOf(level));
        } catch (IOException error) {
            UI.printMessage("Cannot read " + fileOf(level));
            return;
        }
        cells = new Cell[lines.size()][];
        for (int row = 0; row < cells.length; row++) {
            String line = lines.get(row);
            cells[row] = new Cell[line.length()];
            for (int col = 0; col < line.length(); col++) {
                cells[row][col] = makeCell(line.charAt(col));
            }
            if (line.contains("w")) {
                workerPos = new Position(row, line.indexOf('w'));
            }
        }
        UI.printMessage("Level " + level);
        drawWarehouse();
    }

    /** Whether every shelf has a box. */
    public boolean isSolved() {
        for (Cell[] row : cells) {
            for (Cell cell : row) {
                if (cell.isEmptyShelf()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Flashes the warehouse, and leaves it as it was. */
    public void reportWin() {
        UI.printMessage("Level " + level + " is solved");
        for (int flash = 0; flash < FLASHES; flash++) {
            UI.sleep(FLASH_MS);
            UI.clearGraphics();
            UI.sleep(FLASH_MS);
            drawWarehouse();
        }
    }

    /** Draws everything afresh. */
    public void drawWarehouse() {
        UI.clearGraphics();
        for (int row = 0; row < cells.length; row++) {
            for (int col = 0; col < cells[row].length; col++) {
                drawCell(new Position(row, col));
            }
        }
        drawWorker();
    }

    /** Levels are numbered from 1. */
    private static Path fileOf(int level) {
        return Path.of("warehouse" + level + ".txt");
    }

    /** The cell for one letter of a level's file. The worker starts on the floor. */
    private static Cell makeCell(char letter) {
        return switch (letter) {
            case '#' -> new Cell("wall");
            case 'b' -> new Cell("box");
            case 's' -> new Cell("shelf");
            case '.', 'w' -> new Cell("empty");
            default -> throw new RuntimeException("A level cannot hold '" + letter + "'");
        };
    }

    /** The position must be inside the warehouse. */
    private Cell cellAt(Position pos) {
        return cells[pos.row][pos.col];
    }

    /** Moves a box, and redraws the two cells. */
    private void shiftBox(Position from, Position to) {
        cellAt(from).removeBox();
        cellAt(to).addBox();
        drawCell(from);
        drawCell(to);
    }

    /** Draws one cell, which hides the worker if the worker was there. */
    private void drawCell(Position pos) {
        cellAt(pos).draw(LEFT_MARGIN + pos.col * CELL_SIZE, TOP_MARGIN + pos.row * CELL_SIZE, CELL_SIZE);
    }

    /** Draws the worker over its cell. */
    private void drawWorker() {
        double left = LEFT_MARGIN + workerPos.col * CELL_SIZE;
        double top = TOP_MARGIN + workerPos.row * CELL_SIZE;
        UI.drawImage("worker-" + workerDir + ".gif", left, top, CELL_SIZE, CELL_SIZE);
    }

    /** Starts the game. */
    public static void main(String[] args) {
        new Sokoban().setupGUI();
    }
}
