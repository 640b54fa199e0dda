package amida;

import java.util.List;
import java.util.Scanner;

/** Edits a board by typed commands. */
public class AmidaGame {
    private static final String PROMPT = "amida> ";
    private static final String HELP = """
        Commands:
          line               add a line on the right
          unline             remove the rightmost line
          edge LINE POS      join LINE to the next line, POS down from the top
          unedge LINE POS    remove that edge
          clear              remove every edge
          trace LINE         follow the path from the top of LINE
          quit""";
    private static final List<String> OPENING =
        List.of("line", "line", "line", "line", "edge 1 10", "edge 3 10", "edge 2 20", "edge 1 30");

    private final AmidaInterface board;

    /** Makes a game on {@code board}. */
    public AmidaGame(AmidaInterface board) {
        this.board = board;
    }

    /** Puts a small ladder on the board, and then answers commands until "quit" or the end of the input. */
    public void play(Scanner input) {
        String picture = "";
        for (String command : OPENING) {
            picture = respond(command);
        }
        System.out.print(HELP + "\n\n" + picture + "\n" + PROMPT);
        while (input.hasNextLine()) {
            String command = input.nextLine().strip();
            if (command.equals("quit")) {
                return;
            }
            System.out.print(respond(command) + "\n" + PROMPT);
        }
    }

    /** Carries out one command, and gives the text to show. */
    private String respond(String command) {
        if (!command.matches("[a-z]+(\\s+-?\\d{1,9})*")) {
            return HELP;
        }
        String[] words = command.split("\\s+");
        int line = words.length > 1 ? Integer.parseInt(words[1]) : 0;
        int position = words.length > 2 ? Integer.parseInt(words[2]) : 0;
        try {
            return carryOut(words[0] + "/" + (words.length - 1), line, position);
        } catch (AmidaException refusal) {
            return "Refused: " + refusal.getMessage() + ".";
        }
    }

    /** A command is known by its word and by how many numbers follow it. */
    private String carryOut(String form, int line, int position) throws AmidaException {
        switch (form) {
            case "line/0":
                board.addLine();
                return picture(0);
            case "unline/0":
                return board.removeLine() ? picture(0) : "There is no line to remove.";
            case "edge/2":
                board.addEdge(line, position);
                return picture(0);
            case "unedge/2":
                return board.removeEdge(new Edge(line, position)) ? picture(0) : "There is no such edge.";
            case "clear/0":
                board.removeAll();
                return picture(0);
            case "trace/1":
                if (line < 1 || line > board.numLines()) {
                    return "There is no such line.";
                }
                return picture(line) + "\nLine " + line + " comes out at line " + board.exitLine(line) + ".";
            default:
                return HELP;
        }
    }

    private String picture(int start) throws AmidaException {
        return new LadderDrawing(board).draw(start);
    }
}
