package fairmark;

import java.lang.reflect.Array;
import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractQueue;
import java.util.AbstractSequentialList;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the language's own values: strings, boxes, arrays and collections. */
final class Values {
    /** A class that extends one of these keeps its elements itself, and only its own code can list them. */
    private static final Set<Class<?>> SKELETONS = Set.of(Object.class, AbstractCollection.class, AbstractList.class,
        AbstractSequentialList.class, AbstractSet.class, AbstractQueue.class, AbstractMap.class);

    private Values() {}

    static boolean isPlain(Object value) {
        boolean isBoxedNumber = value instanceof Number && value.getClass().getPackageName().equals("java.lang");
        return value == null || value instanceof String || value instanceof Boolean || value instanceof Character
            || isBoxedNumber;
    }

    /** A plain value, as JSON can hold it. */
    static Object plain(Object value) {
        boolean isInfinite = value instanceof Number number && !Double.isFinite(number.doubleValue());
        return value instanceof Character || isInfinite ? value.toString() : value;
    }

    /** The elements of an array or a library collection, or the values of a library map. Null for anything else. */
    static List<Object> elements(Object value, int most) {
        if (value.getClass().isArray()) {
            List<Object> elements = new ArrayList<>();
            for (int at = 0; at < Math.min(Array.getLength(value), most); at++) {
                elements.add(Array.get(value, at));
            }
            return elements;
        }
        if (SKELETONS.contains(libraryClassOf(value))) {
            return null;
        }
        Object held = value instanceof Map<?, ?> map ? map.values() : value;
        if (!(held instanceof Collection<?> collection)) {
            return null;
        }
        Object[] all = collection.toArray();
        return Arrays.asList(all).subList(0, Math.min(all.length, most));
    }

    private static Class<?> libraryClassOf(Object value) {
        Class<?> type = value.getClass();
        while (StudentClasses.owns(type)) {
            type = type.getSuperclass();
        }
        return type;
    }
}
