import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.NoSuchElementException;
import org.junit.Test;

/** Tests of the list's operations. */
public class ListTest {
    /** Builds a list of the given names. */
    private static List<String> listOf(String... names) {
        List<String> list = new List<>();
        for (String name : names) {
            list.append(name);
        }
        return list;
    }

    @Test
    public void anEmptyListHasNoItemsToGive() {
        List<String> list = listOf();
        assertEquals(0, list.getSize());
        assertThrows(NoSuchElementException.class, list::getFirst);
        assertThrows(NoSuchElementException.class, list::getLast);
    }

    @Test
    public void appendAddsAtTheEnd() {
        List<String> list = listOf("Ann", "Bob");
        list.append("Cat");
        assertEquals(3, list.getSize());
        assertEquals("Ann", list.getFirst());
        assertEquals("Cat", list.getLast());
    }

    @Test
    public void prependAddsAtTheFront() {
        List<String> list = listOf();
        list.prepend("Bob");
        list.prepend("Ann");
        assertEquals(2, list.getSize());
        assertEquals("Ann", list.getFirst());
        assertEquals("Bob", list.getLast());
    }
}
