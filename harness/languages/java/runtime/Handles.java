package fairmark;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Turns a request's fields into values, and values into answers. Objects go by number. */
final class Handles {
    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();

    Object objectAt(String number) {
        return objects.get(Integer.parseInt(number));
    }

    Object[] decode(List<String> fields) {
        Object[] values = new Object[fields.size()];
        for (int at = 0; at < values.length; at++) {
            String text = fields.get(at).substring(1);
            values[at] = switch (fields.get(at).charAt(0)) {
                case 'n' -> null;
                case 'o' -> objectAt(text);
                case 'i' -> Integer.valueOf(text);
                case 'b' -> text.equals("1");
                default -> text;
            };
        }
        return values;
    }

    Object encode(Object value) {
        List<Object> elements = value == null || StudentClasses.owns(value.getClass()) ? null : Values.elements(value);
        if (elements == null) {
            return encodeOne(value);
        }
        List<Object> items = new ArrayList<>();
        for (Object element : elements) {
            items.add(encodeOne(element));
        }
        return Map.of("opaque", value.getClass().isArray() ? "an array" : "a collection", "items", items);
    }

    private Object encodeOne(Object value) {
        if (Values.isPlain(value)) {
            return Values.plain(value);
        }
        if (!numbers.containsKey(value)) {
            numbers.put(value, objects.size());
            objects.add(value);
        }
        String type = value.getClass().getSimpleName();
        String article = !type.isEmpty() && "AEIOU".indexOf(type.charAt(0)) >= 0 ? "an " : "a ";
        return Map.of("opaque", type.isEmpty() ? "an object" : article + type, "handle", numbers.get(value), "type", type);
    }
}
