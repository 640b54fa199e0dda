package fairmark;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;

/** Reads student objects without running any of their code, so they are told apart by identity alone. */
final class Heap {
    private static final int MOST_OBJECTS = 50_000;
    /** From here on a list's empty elements are left out, so that a large table with few entries can be read. */
    private static final int SPARSE_FROM = 2000;
    private static final int LONGEST_STRING = 200;

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (Field field : Members.fields(type)) {
                // A subclass may declare a field again, and the hidden one can still hold a link.
                fields.put(fields.containsKey(field.getName()) ? "super." + field.getName() : field.getName(), field);
            }
            return fields;
        }
    };

    private final Map<Object, Integer> ids = new IdentityHashMap<>();

    int idOf(Object object) {
        ids.putIfAbsent(object, ids.size());
        return ids.get(object);
    }

    /** The answer to a snapshot request. */
    Map<String, ?> snapshot(List<Object> roots) {
        List<Integer> rootIds = roots.stream().map(this::idOf).toList();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Queue<Object> waiting = new ArrayDeque<>(roots);
        List<Map<String, ?>> objects = new ArrayList<>();
        while (!waiting.isEmpty() && objects.size() < MOST_OBJECTS + roots.size()) {
            Object object = waiting.remove();
            if (seen.add(object)) {
                objects.add(describe(object, waiting));
            }
        }
        Map<String, Object> graph = new TreeMap<>(Map.of("root", rootIds.get(0), "objects", objects));
        if (!seen.containsAll(waiting)) {
            graph.put("truncated", true);
        }
        return Map.of("graph", graph, "ids", rootIds);
    }

    private Map<String, ?> describe(Object object, Queue<Object> waiting) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fieldsByName(object).forEach((name, field) -> fields.put(name, describeField(read(field, object), waiting)));
        if (object instanceof Map.Entry<?, ?> entry && !StudentClasses.owns(object.getClass())) {
            fields.put("key", describeField(entry.getKey(), waiting));
            fields.put("value", describeField(entry.getValue(), waiting));
        }
        List<Object> elements = Values.elements(object, Integer.MAX_VALUE);
        for (int at = 0; elements != null && at < elements.size() && fields.size() < MOST_OBJECTS; at++) {
            if (at < SPARSE_FROM || !isEmpty(elements.get(at))) {
                fields.put(String.valueOf(at), describeField(elements.get(at), waiting));
            }
        }
        String type = object.getClass().getSimpleName();
        Map<String, Object> described = new TreeMap<>(
            Map.of("id", idOf(object), "type", type, "collection", elements != null, "fields", fields));
        Object keys = object instanceof Map<?, ?> map && elements != null ? map.keySet() : object;
        if (elements != null && keys instanceof Set<?> set) {
            described.put("keys", set.stream().limit(MOST_OBJECTS).map(key -> describeField(key, waiting)).toList());
        } else if (elements != null) {
            described.put("length", elements.size());
        }
        return described;
    }

    private static boolean isEmpty(Object element) {
        return element == null
            || element instanceof Collection<?> list && !StudentClasses.owns(list.getClass()) && list.isEmpty();
    }

    /** Follows the named fields from {@code root}, and stores {@code value} in the last. False if that cannot be done. */
    static boolean store(Object root, List<String> path, Object value) {
        Field field = root == null ? null : fieldsByName(root).get(path.get(0));
        if (field == null) {
            return false;
        }
        if (path.size() > 1) {
            return store(read(field, root), path.subList(1, path.size()), value);
        }
        try {
            if (field.getType() == short.class && value instanceof Integer number) {
                field.setShort(root, number.shortValue());
            } else {
                field.set(root, value);
            }
            return true;
        } catch (IllegalAccessException | IllegalArgumentException refused) {
            return false;
        }
    }

    private static Map<String, Field> fieldsByName(Object object) {
        return FIELDS.get(object.getClass());
    }

    private static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private Object describeField(Object held, Queue<Object> waiting) {
        Object value = held instanceof Optional<?> optional ? optional.orElse(null) : held;
        if (value instanceof String text) {
            return text.substring(0, Math.min(text.length(), LONGEST_STRING));
        }
        if (Values.isPlain(value)) {
            return Values.plain(value);
        }
        waiting.add(value);
        return Map.of("ref", idOf(value));
    }
}
