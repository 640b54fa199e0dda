package amida;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws a board as text, with one row for each position that has an edge. */
public class LadderDrawing {
    private static final int GAP = 5;
    private static final int MARGIN = 7;

    private final int lines;
    /** By position, the lines on which an edge starts there. */
    private final Map<Integer, List<Integer>> levels = new TreeMap<>();

    /** Reads the board as it is now. */
    public LadderDrawing(AmidaInterface board) throws AmidaException {
        lines = board.numLines();
        for (int line = 1; line < lines; line++) {
            for (int num = 1; num <= board.numEdges(line); num++) {
                Edge edge = board.getEdge(line, num);
                if (edge != null) {
                    levels.computeIfAbsent(edge.getVerticalPosition(), position -> new ArrayList<>()).add(line);
                }
            }
        }
    }

    /** The ladder. The path from the top of line {@code start} is drawn in colour with heavy strokes; 0 draws none. */
    public String draw(int start) {
        if (lines == 0) {
            return "The board has no lines.";
        }
        StringBuilder numbers = new StringBuilder(" ".repeat(MARGIN));
        for (int line = 1; line <= lines; line++) {
            numbers.append(String.format("%-" + (GAP + 1) + "d", line));
        }
        List<String> rows = new ArrayList<>();
        rows.add(numbers.toString().stripTrailing());
        rows.add(row("", List.of(), start, start));
        int at = start;
        for (Map.Entry<Integer, List<Integer>> level : levels.entrySet()) {
            int from = at;
            if (level.getValue().contains(from)) {
                at++;
            } else if (level.getValue().contains(from - 1)) {
                at--;
            }
            rows.add(row(level.getKey().toString(), level.getValue(), from, at));
            rows.add(row("", List.of(), at, at));
        }
        return String.join("\n", rows);
    }

    /** One row, with edges from the lines in {@code starts}. The path comes in on one line and leaves on another. */
    private String row(String label, List<Integer> starts, int from, int to) {
        StringBuilder text = new StringBuilder(String.format("%" + (MARGIN - 2) + "s  ", label));
        for (int line = 1; line <= lines; line++) {
            boolean isOnPath = line == from || line == to;
            if (starts.contains(line)) {
                text.append(isOnPath ? lit((line == from ? "┗" : "┏") + "━".repeat(GAP)) : "├" + "─".repeat(GAP));
            } else if (starts.contains(line - 1)) {
                text.append(isOnPath ? lit(line == from ? "┛" : "┓") : "┤").append(" ".repeat(GAP));
            } else {
                text.append(isOnPath ? lit("┃") : "│").append(" ".repeat(GAP));
            }
        }
        return text.toString().stripTrailing();
    }

    /** Text in the colour of the path. */
    private static String lit(String text) {
        return "\033[1;33m" + text + "\033[0m";
    }
}
