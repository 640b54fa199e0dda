package amida;

/** Thrown when a board is asked for something that the rules of Amida do not allow. */
public class AmidaException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Makes an exception whose message names the rule that was broken. */
    public AmidaException(String message) {
        super(message);
    }
}
