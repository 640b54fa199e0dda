import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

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

    /** Checks the order, the size and both ends of a list that is not empty. */
    private static void assertItems(List<String> list, String... names) {
        assertEquals("=" + String.join("=", names), list.toString());
        assertEquals(names.length, list.getSize());
        assertEquals(names[0], list.getFirst());
        assertEquals(names[names.length - 1], list.getLast());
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

    @Test
    public void insertAfterTheFirstItem() {
        List<String> list = listOf("Ann", "Bob", "Cat");
        assertTrue(list.insertAfter("Ann", "Don"));
        assertItems(list, "Ann", "Don", "Bob", "Cat");
    }

    @Test
    public void insertAfterAMiddleItem() {
        List<String> list = listOf("Ann", "Bob", "Cat");
        assertTrue(list.insertAfter("Bob", "Don"));
        assertItems(list, "Ann", "Bob", "Don", "Cat");
    }

    @Test
    public void insertAfterTheLastItem() {
        List<String> list = listOf("Ann", "Bob", "Cat");
        assertTrue(list.insertAfter("Cat", "Don"));
        assertItems(list, "Ann", "Bob", "Cat", "Don");
        list.append("Eve");
        assertItems(list, "Ann", "Bob", "Cat", "Don", "Eve");
    }

    @Test
    public void insertAfterTheOnlyItem() {
        List<String> list = listOf("Ann");
        assertTrue(list.insertAfter("Ann", "Don"));
        assertItems(list, "Ann", "Don");
    }

    @Test
    public void insertAfterTheFirstOfEqualTargets() {
        List<String> list = listOf("Ann", "Bob", "Cat", "Bob");
        assertTrue(list.insertAfter("Bob", "Don"));
        assertItems(list, "Ann", "Bob", "Don", "Cat", "Bob");
    }

    @Test
    public void insertAfterAnAbsentTargetChangesNothing() {
        List<String> list = listOf("Ann", "Bob");
        assertFalse(list.insertAfter("Zed", "Don"));
        assertItems(list, "Ann", "Bob");
    }

    @Test
    public void insertAfterFailsOnAnEmptyList() {
        List<String> list = listOf();
        assertFalse(list.insertAfter("Ann", "Don"));
        assertEquals(0, list.getSize());
    }

    @Test
    public void insertBeforeTheFirstItem() {
        List<String> list = listOf("Ann", "Bob", "Cat");
        assertTrue(list.insertBefore("Ann", "Don"));
        assertItems(list, "Don", "Ann", "Bob", "Cat");
    }

    @Test
    public void insertBeforeAMiddleItem() {
        List<String> list = listOf("Ann", "Bob", "Cat");
        assertTrue(list.insertBefore("Bob", "Don"));
        assertItems(list, "Ann", "Don", "Bob", "Cat");
    }

    @Test
    public void insertBeforeTheLastItem() {
        List<String> list = listOf("Ann", "Bob", "Cat");
        assertTrue(list.insertBefore("Cat", "Don"));
        assertItems(list, "Ann", "Bob", "Don", "Cat");
        list.append("Eve");
        assertItems(list, "Ann", "Bob", "Don", "Cat", "Eve");
    }

    @Test
    public void insertBeforeTheOnlyItem() {
        List<String> list = listOf("Ann");
        assertTrue(list.insertBefore("Ann", "Don"));
        assertItems(list, "Don", "Ann");
    }

    @Test
    public void insertBeforeTheFirstOfEqualTargets() {
        List<String> list = listOf("Ann", "Bob", "Cat", "Bob");
        assertTrue(list.insertBefore("Bob", "Don"));
        assertItems(list, "Ann", "Don", "Bob", "Cat", "Bob");
    }

    @Test
    public void insertBeforeAnAbsentTargetChangesNothing() {
        List<String> list = listOf("Ann", "Bob");
        assertFalse(list.insertBefore("Zed", "Don"));
        assertItems(list, "Ann", "Bob");
    }

    @Test
    public void insertBeforeFailsOnAnEmptyList() {
        List<String> list = listOf();
        assertFalse(list.insertBefore("Ann", "Don"));
        assertEquals(0, list.getSize());
    }

    @Test
    public void toStringPutsASignBeforeEachItem() {
        assertEquals("=Ann=Bob=Cat", listOf("Ann", "Bob", "Cat").toString());
    }

    @Test
    public void toStringOfAnEmptyListIsEmpty() {
        assertEquals("", listOf().toString());
    }

    @Test
    public void toStringShowsNumbers() {
        List<Integer> numbers = new List<>();
        numbers.append(11);
        numbers.append(22);
        assertEquals("=11=22", numbers.toString());
    }
}
