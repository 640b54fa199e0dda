import ecs100.Trace;
import ecs100.UI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Stack;

/** A game in which a worker pushes boxes, one at a time, until every shelf has one. */
public final class Sokoban {
    private static final int LEFT_MARGIN = 40;
    private static final int TOP_MARGIN = 40;
    private static final int CELL_SIZE = 25;
    private static final int FLASHES = 6;
    private static final int FLASH_MS = 100;
    private static final int STEP_MS = 40;
    private static final List<String> DIRECTIONS = List.of("left", "up", "down", "right");
    private static final Map<String, String> KEYS = Map.of(
        "i", "up", "j", "left", "k", "down", "l", "right",
        "w", "up", "a", "left", "s", "down", "d", "right");

    private Cell[][] cells;
    private int level = 1;
    private Position workerPos;
    private String workerDir = "left";
    private final Stack<ActionRecord> history = new Stack<>();
    private final Stack<ActionRecord> undone = new Stack<>();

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
        UI.addButton("Undo", this::undo);
        UI.addButton("Redo", this::redo);
        for (String direction : DIRECTIONS) {
            UI.addButton(direction, () -> moveOrPush(direction));
        }
        UI.addButton("Quit", UI::quit);
        UI.setKeyListener(this::doKey);
        UI.setMouseListener(this::doMouse);
        UI.setDivider(0);
    }

    /** The arrow keys, IJKL and WASD all steer the worker. U undoes, and R redoes. */
    public void doKey(String key) {
        String name = key.toLowerCase();
        String direction = KEYS.getOrDefault(name, name);
        if (DIRECTIONS.contains(direction)) {
            moveOrPush(direction);
        } else if (name.equals("u")) {
            undo();
        } else if (name.equals("r")) {
            redo();
        }
    }

    /** Walks to the cell that was clicked by the shortest way. Each step can be undone. */
    public void doMouse(String action, double x, double y) {
        if (!action.equals("released")) {
            return;
        }
        int row = Math.floorDiv((int) y - TOP_MARGIN, CELL_SIZE);
        int col = Math.floorDiv((int) x - LEFT_MARGIN, CELL_SIZE);
        List<String> route = new Routes(workerPos, DIRECTIONS, this::isFree).to(new Position(row, col));
        if (route == null) {
            UI.printMessage("There is no free way to that cell");
            return;
        }
        for (String direction : route) {
            moveOrPush(direction);
            UI.sleep(STEP_MS);
        }
    }

    /** Takes back the latest action that still stands. */
    public void undo() {
        if (history.isEmpty()) {
            UI.printMessage("There is nothing to undo");
            return;
        }
        ActionRecord action = undone.push(history.pop());
        workerDir = action.direction();
        if (action.isPush()) {
            pull(opposite(workerDir));
        } else {
            move(opposite(workerDir));
        }
    }

    /** Does again the action that was undone last. */
    public void redo() {
        if (undone.isEmpty()) {
            UI.printMessage("There is nothing to redo");
            return;
        }
        perform(undone.pop());
    }

    /** Takes one step, pushing a box if there is one with room behind it. A blocked worker only turns. */
    public void moveOrPush(String direction) {
        workerDir = direction;
        Position ahead = workerPos.next(direction);
        if (cellAt(ahead).hasBox() && cellAt(ahead.next(direction)).isFree()) {
            performFresh(new ActionRecord("push", direction));
        } else if (cellAt(ahead).isFree()) {
            performFresh(new ActionRecord("move", direction));
        }
    }

    /** After a fresh action, those that were undone no longer fit the warehouse. */
    private void performFresh(ActionRecord action) {
        undone.clear();
        perform(action);
    }

    /** Carries out an action that is known to be possible, and records it. */
    private void perform(ActionRecord action) {
        history.push(action);
        workerDir = action.direction();
        if (action.isMove()) {
            move(workerDir);
            return;
        }
        push(workerDir);
        if (isSolved()) {
            reportWin();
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
        shiftBox(workerPos.next(opposite(direction)), workerPos);
        move(direction);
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
        history.clear();
        undone.clear();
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

    /** False for a wall, a box, and anywhere outside the warehouse. Rows can differ in length. */
    private boolean isFree(Position pos) {
        boolean isInside = pos.row >= 0 && pos.row < cells.length && pos.col >= 0 && pos.col < cells[pos.row].length;
        return isInside && cellAt(pos).isFree();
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
