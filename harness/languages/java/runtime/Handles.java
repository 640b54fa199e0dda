package fairmark;

import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** Values on their way to and from the grader, in the fields that harness/languages/driver.ts describes. */
final class Handles {
    private static final int MOST_WRITTEN = 4_000_000;
    private static final int DEEPEST = 100;

    /** The first field of a value, and the values that follow it. */
    private record Opened(String head, List<?> parts) {
        Opened(String head) {
            this(head, List.of());
        }
    }

    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private int size;

    Object objectAt(String number) {
        return objects.get(Integer.parseInt(number));
    }

    Object[] decode(List<String> fields) {
        List<Object> values = new ArrayList<>();
        for (Iterator<String> rest = fields.iterator(); rest.hasNext(); ) {
            values.add(read(rest));
        }
        return values.toArray();
    }

    private Object read(Iterator<String> rest) {
        String field = rest.next();
        String text = field.substring(1);
        return switch (field.charAt(0)) {
            case 'n' -> null;
            case 'o' -> objectAt(text);
            case 'i' -> narrowest(new BigInteger(text));
            case 'f' -> Double.valueOf(text);
            case 'b' -> text.equals("1");
            case 's' -> text;
            default -> readParts(field.charAt(0), Integer.parseInt(text.split(":")[0]), rest);
        };
    }

    private static Object narrowest(BigInteger whole) {
        if (whole.bitLength() < Integer.SIZE) {
            return whole.intValue();
        }
        return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
    }

    private Object readParts(char letter, int count, Iterator<String> rest) {
        if (letter == 'd' || letter == 'r') {
            Map<Object, Object> entries = new LinkedHashMap<>();
            for (int at = 0; at < count; at++) {
                entries.put(read(rest), read(rest));
            }
            return entries;
        }
        List<Object> items = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            items.add(read(rest));
        }
        return letter == 'e' ? new LinkedHashSet<>(items) : items;
    }

    /** Unless it is wanted {@code whole}, only an outermost collection is opened, and other objects go by handle. */
    List<String> encode(Object value, boolean whole) throws IllegalAccessException {
        List<String> written = new ArrayList<>();
        size = 0;
        return fits(value, whole, 0, written) ? written : List.of("xa value that is too large to compare");
    }

    private boolean fits(Object value, boolean whole, int depth, List<String> written) throws IllegalAccessException {
        boolean isBigNumber = value instanceof BigInteger || value instanceof BigDecimal;
        Opened opened = whole || isBigNumber || Values.isPlain(value) ? opened(value) : held(value, depth);
        written.add(opened.head());
        size += opened.head().length();
        boolean fits = size <= MOST_WRITTEN && depth <= DEEPEST;
        for (Iterator<?> parts = opened.parts().iterator(); fits && parts.hasNext(); ) {
            fits = fits(parts.next(), whole, depth + 1, written);
        }
        return fits;
    }

    private static String plain(Object value) {
        if (value == null) {
            return "n";
        }
        if (value instanceof Boolean truth) {
            return truth ? "b1" : "b0";
        }
        boolean isWhole = value instanceof Number && !(value instanceof Double || value instanceof Float);
        return (isWhole ? "i" : value instanceof Number ? "f" : "s") + value;
    }

    private Opened held(Object value, int depth) {
        boolean isOpen = depth == 0 && !StudentClasses.owns(value.getClass());
        List<Object> elements = isOpen ? Values.elements(value, MOST_WRITTEN) : null;
        if (elements != null) {
            return new Opened("l" + elements.size() + (value.getClass().isArray() ? ":an array" : ":a collection"), elements);
        }
        if (!numbers.containsKey(value)) {
            numbers.put(value, objects.size());
            objects.add(value);
        }
        return new Opened("o" + numbers.get(value) + ":" + value.getClass().getSimpleName() + ":" + wordsFor(value));
    }

    private static String wordsFor(Object value) {
        String type = value.getClass().getSimpleName();
        return type.isEmpty() ? "an object" : ("AEIOU".indexOf(type.charAt(0)) >= 0 ? "an " : "a ") + type;
    }

    private static Opened opened(Object value) throws IllegalAccessException {
        Object inner = unwrapped(value);
        if (Values.isPlain(inner)) {
            return new Opened(plain(inner));
        }
        if (inner instanceof Number) {
            return new Opened((inner instanceof BigInteger ? "i" : "f") + inner);
        }
        List<Object> parts = new ArrayList<>();
        if (inner instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                parts.addAll(Arrays.asList(entry.getKey(), entry.getValue()));
            }
            return new Opened("d" + map.size(), parts);
        }
        if (inner instanceof Map.Entry<?, ?> entry) {
            return new Opened("t2", Arrays.asList(entry.getKey(), entry.getValue()));
        }
        List<Object> elements = Values.elements(inner, MOST_WRITTEN);
        if (elements != null) {
            return new Opened((inner instanceof Set ? "e" : "l") + elements.size(), elements);
        }
        if (!StudentClasses.owns(inner.getClass())) {
            return new Opened("x" + wordsFor(inner));
        }
        for (Field field : Members.fields(inner.getClass())) {
            parts.addAll(Arrays.asList(field.getName(), field.get(inner)));
        }
        return new Opened("r" + parts.size() / 2 + ":" + inner.getClass().getSimpleName(), parts);
    }

    private static Object unwrapped(Object value) {
        if (value instanceof OptionalInt held) {
            return held.isPresent() ? held.getAsInt() : null;
        }
        if (value instanceof OptionalLong held) {
            return held.isPresent() ? held.getAsLong() : null;
        }
        if (value instanceof OptionalDouble held) {
            return held.isPresent() ? held.getAsDouble() : null;
        }
        if (value instanceof Optional<?> held) {
            return held.orElse(null);
        }
        return value instanceof CharSequence || value instanceof Enum ? value.toString() : value;
    }
}
