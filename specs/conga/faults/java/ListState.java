import fairmark.FaultContext;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;

/** What is known of one list. It is followed from the outside, since the names of its nodes are not known. */
class ListState {
    /** What the list should hold. */
    final ArrayList<Object> items = new ArrayList<>();
    /** The items that the size fault has left uncounted, and how many of those the list's own counter has lost. */
    int uncounted;
    int takenFromCounter;
    /** The class's own code calls its operations too. Only the outermost call is the test's. */
    int depth;

    private static int reportedSize(FaultContext context) throws Exception {
        return ((Number) context.real("getSize")).intValue();
    }

    int trueSize(FaultContext context) throws Exception {
        return reportedSize(context) + takenFromCounter;
    }

    /** A helper such as clear() empties the list without our hearing of it. */
    ArrayList<Object> followedItems(FaultContext context) throws Exception {
        if (trueSize(context) == 0) {
            items.clear();
        }
        return items;
    }

    /** A test may have changed the list through a helper that is not in the API. */
    ArrayList<Object> knownItems(FaultContext context) throws Exception {
        if (followedItems(context).size() != trueSize(context)) {
            context.cannotJudge();
        }
        return new ArrayList<>(items);
    }

    /** A test may read the counter itself, so the counter is found, as the field whose change getSize follows. */
    void forgetOne(FaultContext context) throws Exception {
        Object list = context.object();
        int size = reportedSize(context);
        uncounted++;
        for (Field field : list.getClass().getDeclaredFields()) {
            boolean canCount = field.getType() == int.class && !Modifier.isFinal(field.getModifiers());
            if (!canCount || !field.trySetAccessible() || field.getInt(list) != size) {
                continue;
            }
            field.setInt(list, size - 1);
            if (reportedSize(context) == size - 1) {
                takenFromCounter++;
                return;
            }
            field.setInt(list, size);
        }
    }
}
