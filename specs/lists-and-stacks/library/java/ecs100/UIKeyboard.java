package ecs100;

import fairmark.Window;
import java.util.ArrayList;

/** Reads what the user types in the text pane. A question is asked again until its answer is of the right kind. */
final class UIKeyboard {
    static final String WHOLE_NUMBER = "[-+]?\\d{1,9}";
    static final String NUMBER = "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?";
    static final String YES_OR_NO = "(?i)y|yes|true|n|no|false";
    private static final String END_OF_LIST = "done";

    /** What is left of the last line, or null if it has all been read. */
    private String unread;

    static boolean isYes(String answer) {
        return answer.matches("(?i)y|yes|true");
    }

    String askLine(String question) { return ask("text", question); }
    String askToken(String question) { return askFor("text", question, ".+"); }
    int askInt(String question) { return Integer.parseInt(askFor("number", question, WHOLE_NUMBER)); }
    double askDouble(String question) { return Double.parseDouble(askFor("number", question, NUMBER)); }
    boolean askBoolean(String question) { return isYes(askFor("boolean", question, YES_OR_NO)); }

    ArrayList<String> askLines(String question) {
        String prompt = question + " (end with '" + END_OF_LIST + "')";
        ArrayList<String> lines = new ArrayList<>();
        for (String line = askLine(prompt); !line.trim().equalsIgnoreCase(END_OF_LIST); line = askLine(prompt)) {
            lines.add(line);
        }
        return lines;
    }

    ArrayList<Double> askNumbers(String question) {
        ArrayList<Double> numbers = new ArrayList<>();
        for (String token : String.join(" ", askLines(question)).split("\\s+")) {
            if (token.matches(NUMBER)) {
                numbers.add(Double.valueOf(token));
            }
        }
        return numbers;
    }

    String peek(String kind) {
        while (unread == null || unread.isBlank()) {
            unread = ask(kind, "");
        }
        return firstToken(unread);
    }

    String take(String kind) {
        String token = peek(kind);
        unread = unread.stripLeading().substring(token.length());
        return token;
    }

    String takeLine() {
        String line = unread == null ? ask("text", "") : unread;
        unread = null;
        return line;
    }

    private String askFor(String kind, String question, String pattern) {
        String token = firstToken(ask(kind, question));
        while (!token.matches(pattern)) {
            token = firstToken(ask(kind, question));
        }
        return token;
    }

    private String ask(String kind, String question) {
        unread = null;
        return Window.ask(kind, String.valueOf(question));
    }

    private static String firstToken(String line) {
        return line.strip().split("\\s+")[0];
    }
}
