import fairmark.FaultCode;
import fairmark.FaultContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * The faults that test-checks.ts lists, and correct operations for a class whose own are wrong. They use the declared
 * API alone, so they fit round any student's class.
 */
public class Faults implements FaultCode {
    private static final String AFTER = "insertAfter";
    private static final String BEFORE = "insertBefore";
    private static final String REFERENCE_SEPARATOR = "=";
    private static final String FIELD_END = "\u001f";

    private final Map<Object, ListState> states = new IdentityHashMap<>();

    @Override
    public Map<String, Wrapper> wrappers() {
        return Map.of(
            "append", outermost("append", (context, args) -> add(context, "append", args[0])),
            "prepend", outermost("prepend", (context, args) -> add(context, "prepend", args[0])),
            "getSize", (context, args) -> faultySize(context),
            AFTER, outermost(AFTER, (context, args) -> faultyInsert(context, AFTER, args[0], args[1])),
            BEFORE, outermost(BEFORE, (context, args) -> faultyInsert(context, BEFORE, args[0], args[1])),
            "output", outermost("output", (context, args) -> faultyText(context)));
    }

    @Override
    public Map<String, Wrapper> mended() {
        return Map.of(
            AFTER, (context, args) -> mendedInsert(context, AFTER, args[0], args[1]),
            BEFORE, (context, args) -> mendedInsert(context, BEFORE, args[0], args[1]),
            "output", (context, args) -> textOf(stateOf(context).knownItems(context), fieldsOf(context)[0]));
    }

    private ListState stateOf(FaultContext context) {
        return states.computeIfAbsent(context.object(), list -> new ListState());
    }

    /** Runs {@code wrapper} for a test's own call, and the real operation for a call that the class makes of itself. */
    private Wrapper outermost(String operation, Wrapper wrapper) {
        return (context, args) -> {
            ListState state = stateOf(context);
            try {
                return state.depth++ == 0 ? wrapper.call(context, args) : context.real(operation, args);
            } finally {
                state.depth--;
            }
        };
    }

    /** The reading is the course's separator, and then the format of the text. format.ts describes both. */
    private static String[] fieldsOf(FaultContext context) {
        return context.reading().split(FIELD_END, -1);
    }

    private static String textOf(Iterable<?> items, String separator) {
        StringBuilder text = new StringBuilder();
        items.forEach(item -> text.append(separator).append(item));
        return text.toString();
    }

    private static boolean insertInto(ArrayList<Object> items, String operation, Object target, Object item) {
        int at = items.indexOf(target);
        if (at != -1) {
            items.add(operation.equals(AFTER) ? at + 1 : at, item);
        }
        return at != -1;
    }

    private boolean mendedInsert(FaultContext context, String operation, Object target, Object item) throws Exception {
        ArrayList<Object> items = stateOf(context).knownItems(context);
        if (!insertInto(items, operation, target, item)) {
            return false;
        }
        context.reset();
        stateOf(context).takenFromCounter = 0;
        for (Object kept : items) {
            context.real("append", kept);
        }
        return true;
    }

    private Object add(FaultContext context, String operation, Object item) throws Exception {
        ArrayList<Object> items = stateOf(context).followedItems(context);
        Object result = context.real(operation, item);
        items.add(operation.equals("append") ? items.size() : 0, item);
        return result;
    }

    private int faultySize(FaultContext context) throws Exception {
        ListState state = stateOf(context);
        return state.trueSize(context) - (state.depth > 0 ? 0 : state.uncounted);
    }

    private boolean realInsert(FaultContext context, String operation, Object target, Object item) throws Exception {
        boolean found = Boolean.TRUE.equals(context.real(operation, target, item));
        if (found) {
            insertInto(stateOf(context).items, operation, target, item);
        }
        return found;
    }

    private boolean misplacingInsert(FaultContext context, String operation, Object target, Object item)
        throws Exception {
        boolean atFront = context.faultIs(operation + "/front");
        boolean atEnd = context.faultIs(operation + "/end");
        boolean inMiddle = context.faultIs(operation + "/middle");
        boolean atOthers = context.faultIs(operation + "/other-targets");
        int size = stateOf(context).trueSize(context);
        ArrayList<Object> items = stateOf(context).followedItems(context);
        // Where the items are not all known, the real insert is left to find that the target is absent.
        boolean isPresent = items.size() != size || items.contains(target);
        if (!(atFront || atEnd || inMiddle || atOthers) || !isPresent) {
            return realInsert(context, operation, target, item);
        }

        Object first = context.real("getFirst");
        Object last = context.real("getLast");
        // At "outer" the new item becomes an end of the list. At "inner", the other end, it lands between two items.
        Object outer = operation.equals(AFTER) ? last : first;
        Object inner = operation.equals(AFTER) ? first : last;
        boolean misplaces = (atFront && Objects.equals(target, first))
            || (atEnd && Objects.equals(target, last))
            || (inMiddle && !Objects.equals(target, outer))
            || (atOthers && !Objects.equals(target, inner));
        if (!misplaces) {
            return realInsert(context, operation, target, item);
        }
        // The fault in the middle keeps both ends right where it can, so that only a look at the order finds it.
        boolean keepsEnds = inMiddle && Objects.equals(target, inner) && size > 2;
        return realInsert(context, operation.equals(AFTER) ? BEFORE : AFTER, keepsEnds ? outer : target, item);
    }

    private boolean faultyInsert(FaultContext context, String operation, Object target, Object item) throws Exception {
        if (misplacingInsert(context, operation, target, item)) {
            if (context.faultIs(operation + "/size")) {
                stateOf(context).forgetOne(context);
            }
            return !context.faultIs(operation + "/present-false");
        }
        if (!context.faultIs(operation + "/absent-succeeds")) {
            return context.faultIs(operation + "/absent-true");
        }
        add(context, "append", item);
        return true;
    }

    private static String faultyText(FaultContext context) throws Exception {
        String[] fields = fieldsOf(context);
        String separator = fields[0];
        String before = fields[1];
        String between = fields[2];
        String text = String.valueOf(context.real("output"));
        // The reference writes its own separator, whichever the course has chosen.
        String written = text.startsWith(separator) ? separator : REFERENCE_SEPARATOR;
        ArrayList<String> items = new ArrayList<>(Arrays.asList(text.split(Pattern.quote(written), -1)));
        items.remove(0);
        if (items.isEmpty()) {
            return fields[4];
        }
        if (context.faultIs("output/no-first-separator")) {
            before = before.isEmpty() ? separator : "";
        }
        if (context.faultIs("output/other-separator")) {
            between = between.equals("-") ? "+" : "-";
        }
        if (context.faultIs("output/drops-last") && items.size() > 1) {
            items.remove(items.size() - 1);
        }
        if (context.faultIs("output/reversed")) {
            Collections.reverse(items);
        }
        return before + String.join(between, items) + fields[3];
    }
}
