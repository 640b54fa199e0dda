package fairmark;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Gives an argument the form that a parameter asks for: an array or a List, an int or a BigInteger. */
final class Forms {
    /** The argument has no such form. */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1;
    }

    /** A method or a constructor, and the arguments in the forms that it takes. */
    record Fit<T extends Executable>(T callee, Object[] args) {}

    private Forms() {}

    /** The first of the overloads that can take the values. With none, the call is reported as missing. */
    static <T extends Executable> Fit<T> fit(List<T> overloads, Object[] values) throws ReflectiveOperationException {
        for (T overload : overloads) {
            try {
                return new Fit<>(overload, of(values, overload.getGenericParameterTypes()));
            } catch (Unfit unfit) {
                // Another overload may take them.
            }
        }
        throw Guard.missing("");
    }

    static Object[] of(Object[] values, Type[] types) throws Unfit, ReflectiveOperationException {
        if (values.length != types.length) {
            throw new Unfit();
        }
        Object[] formed = new Object[values.length];
        for (int at = 0; at < values.length; at++) {
            formed[at] = of(values[at], types[at]);
        }
        return formed;
    }

    private static Object of(Object value, Type type) throws Unfit, ReflectiveOperationException {
        Class<?> raw = rawClass(type);
        if (raw == Optional.class) {
            return Optional.ofNullable(of(value, argument(type, 0)));
        }
        if (value != null && StudentClasses.owns(value.getClass()) && raw.isInstance(value)) {
            return value;
        }
        Object formed = value;
        if (value instanceof Number number) {
            formed = number(number, raw);
        } else if (value instanceof String text) {
            formed = text(text, raw);
        } else if (value instanceof Collection<?> items) {
            formed = collection(items, type, raw);
        } else if (value instanceof Map<?, ?> entries) {
            formed = StudentClasses.owns(raw) ? object(entries.values().toArray(), raw) : map(entries, type, raw);
        }
        Class<?> boxed = raw.isPrimitive() ? Array.get(Array.newInstance(raw, 1), 0).getClass() : raw;
        if (formed == null ? raw.isPrimitive() : !boxed.isInstance(formed)) {
            throw new Unfit();
        }
        return formed;
    }

    private static Object number(Number number, Class<?> raw) {
        boolean isWhole = !(number instanceof Double);
        return switch (raw.getSimpleName()) {
            case "double", "Double" -> (Object) number.doubleValue();
            case "float", "Float" -> (Object) number.floatValue();
            case "long", "Long" -> number instanceof Integer ? (Object) number.longValue() : number;
            case "short", "Short" -> number.equals((int) number.shortValue()) ? (Object) number.shortValue() : number;
            case "byte", "Byte" -> number.equals((int) number.byteValue()) ? (Object) number.byteValue() : number;
            case "BigInteger" -> isWhole ? new BigInteger(number.toString()) : number;
            case "BigDecimal" -> new BigDecimal(number.toString());
            default -> number;
        };
    }

    private static Object text(String text, Class<?> raw) {
        if ((raw == char.class || raw == Character.class) && text.length() == 1) {
            return text.charAt(0);
        }
        return raw == char[].class ? text.toCharArray() : raw == StringBuilder.class ? new StringBuilder(text) : text;
    }

    private static Object collection(Collection<?> items, Type type, Class<?> raw)
        throws Unfit, ReflectiveOperationException {
        Object[] given = items.toArray();
        if (raw.isArray()) {
            Type element = type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), given.length);
            for (int at = 0; at < given.length; at++) {
                Array.set(array, at, of(given[at], element));
            }
            return array;
        }
        if (Map.Entry.class.isAssignableFrom(raw)) {
            Object[] pair = of(given, new Type[] {argument(type, 0), argument(type, 1)});
            return new AbstractMap.SimpleEntry<>(pair[0], pair[1]);
        }
        if (StudentClasses.owns(raw)) {
            return object(given, raw);
        }
        Class<?> usual = items instanceof Set ? LinkedHashSet.class : ArrayList.class;
        Collection<Object> made = make(raw, Collection.class, usual, ArrayList.class, LinkedList.class, TreeSet.class);
        for (Object item : given) {
            made.add(of(item, argument(type, 0)));
        }
        return made;
    }

    private static Object map(Map<?, ?> entries, Type type, Class<?> raw) throws Unfit, ReflectiveOperationException {
        Map<Object, Object> made = make(raw, Map.class, LinkedHashMap.class, TreeMap.class);
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            made.put(of(entry.getKey(), argument(type, 0)), of(entry.getValue(), argument(type, 1)));
        }
        return made;
    }

    /** The first of {@code usual} that is a {@code wanted}, or else a {@code wanted} itself. */
    @SuppressWarnings("unchecked")
    private static <T> T make(Class<?> wanted, Class<?> family, Class<?>... usual)
        throws Unfit, ReflectiveOperationException {
        for (Class<?> type : usual) {
            if (wanted.isAssignableFrom(type)) {
                return (T) type.getConstructor().newInstance();
            }
        }
        if (!family.isAssignableFrom(wanted) || Modifier.isAbstract(wanted.getModifiers())) {
            throw new Unfit();
        }
        return (T) wanted.getConstructor().newInstance();
    }

    /** A record or a class of the student's, from a constructor that takes the values, or else field by field. */
    private static Object object(Object[] values, Class<?> raw) throws Unfit, ReflectiveOperationException {
        for (Constructor<?> constructor : raw.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == values.length && constructor.trySetAccessible()) {
                return constructor.newInstance(of(values, constructor.getGenericParameterTypes()));
            }
        }
        List<Field> fields = Members.fields(raw);
        Constructor<?> empty = Members.constructor(raw, new Object[0]);
        if (empty == null || fields.size() != values.length) {
            throw new Unfit();
        }
        Object made = empty.newInstance();
        for (int at = 0; at < values.length; at++) {
            fields.get(at).set(made, of(values[at], fields.get(at).getGenericType()));
        }
        return made;
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    private static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType generic) {
            return rawClass(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return rawClass(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof WildcardType wildcard) {
            return rawClass(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? rawClass(variable.getBounds()[0]) : (Class<?>) type;
    }
}
