/** One thing that the worker did: a move or a push, and which way it went. */
public class ActionRecord {
    private final boolean isPush;
    private final String direction;

    /** The action is a push if it is "push", in any case. Anything else is a move. */
    public ActionRecord(String action, String dir) {
        isPush = action.equalsIgnoreCase("push");
        direction = dir;
    }

    /** Whether a box went along. */
    public boolean isPush() {
        return isPush;
    }

    /** Whether the worker went alone. */
    public boolean isMove() {
        return !isPush;
    }

    /** "up", "down", "left" or "right". */
    public String direction() {
        return direction;
    }

    @Override
    public String toString() {
        return (isPush ? "Push" : "Move") + " to " + direction;
    }
}
