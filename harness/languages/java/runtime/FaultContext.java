package fairmark;

/** What a spec's fault code works with, during one call that a test has made. */
public interface FaultContext {
    /** The object that the test called. */
    Object object();

    /** Whether the fault with this id is the one that is switched on. */
    boolean faultIs(String id);

    /** Which of the correct behaviours that the spec allows is wanted in this run. "" is the reference's own. */
    String reading();

    /** What correct code does: the class's own method, or the mended one where that is wrong. */
    Object real(String operation, Object... args) throws Exception;

    /** Makes the object as new. */
    void reset() throws Exception;

    /** Says that the running test cannot be given correct code, so its outcome proves nothing. */
    void cannotJudge();
}
