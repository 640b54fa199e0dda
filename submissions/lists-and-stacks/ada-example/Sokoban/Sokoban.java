import ecs100.Trace;
import ecs100.UI;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import javax.swing.*;

/** A game in which a worker pushes boxes, one at a time, until every shelf has one. */
public class Sokoban {
    private static final int LEFT_MARGIN = 10;
    private static final int TOP_MARGIN = 40;
    private static final int CELL_SIZE = 32;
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
    private Deque<ActionRecord> past = new ArrayDeque<>();
    private Deque<ActionRecord> future = new ArrayDeque<>();
    private JButton redoButton;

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
        UI.addButton("undo", this::stepBack);
        redoButton = UI.addButton("redo", this::stepForward);
        redoButton.setEnabled(false);
        UI.setMouseListener((action, x, y) -> {
            if (action == "clicked") {
                new Thread(() -> travel((int) (y - TOP_MARGIN) / CELL_SIZE, (int) (x - LEFT_MARGIN) / CELL_SIZE)).start();
            }
        });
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
            past.addLast(new ActionRecord("PUSH", direction));
            if (isSolved()) {
                reportWin();
            }
        } else if (cellAt(ahead).isFree()) {
            move(direction);
            past.addLast(new ActionRecord("", direction));
        }
    }

    // undo: the newest record goes from the past to the future
    private void stepBack() {
        if (past.size() > 0) {
            ActionRecord rec = past.removeLast();
            future.addLast(rec);
            if (rec.isPush()) pull(rec.direction());
            else move(opposite(rec.direction()));
            redoButton.setText("redo (" + future.size() + ")");
            redoButton.setEnabled(true);
        }
    }

    // redo: and back again. The button is off while there is no future
    private void stepForward() {
        ActionRecord rec = future.removeLast();
        past.addLast(rec);
        if (rec.isPush()) push(rec.direction());
        else move(rec.direction());
        redoButton.setEnabled(!future.isEmpty());
    }

    // walks slowly, on a thread of its own so that the window stays alive
    private void travel(int row, int col) {
        List<String> way = new LinkedList<>();
        explore(workerPos, row, col, new boolean[cells.length][40], way);
        for (String step : way) {
            moveOrPush(step);
            try { Thread.sleep(150); } catch (InterruptedException e) { return; }
        }
    }

    // depth first, so the way may wander
    private boolean explore(Position p, int row, int col, boolean[][] tried, List<String> way) {
        if (tried[p.row][p.col] || !cellAt(p).isFree()) return false;
        tried[p.row][p.col] = true;
        if (p.row == row && p.col == col) return true;
        for (String d : DIRECTIONS) {
            if (explore(p.next(d), row, col, tried, way)) {
                way.add(0, d);
                return true;
            }
        }
        return false;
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

    /** Reverses a push that went in this direction. */
    public void pull(String direction) {
        cellAt(workerPos.next(direction)).removeBox();
        cellAt(workerPos).addBox();
        workerPos = workerPos.next(opposite(direction));
        drawWarehouse();
        UI.drawString("pulled", 10, 20);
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
        past = new ArrayDeque<>();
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
        return Path.of("sokoban/warehouse" + level + ".txt");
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
