package hw5;

import static org.junit.Assert.assertNotNull;

import org.junit.Test;

/** Tests of the board. TODO: test every method, the small ones first. */
public class AmidaBoardTest {
    /** The constructor takes no arguments. */
    @Test
    public void aBoardCanBeMade() {
        assertNotNull(new AmidaBoard());
    }
}
