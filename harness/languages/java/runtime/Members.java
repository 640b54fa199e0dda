package fairmark;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds the members of a student's class, whatever their access. */
final class Members {
    /** The boxed type of the arguments that each primitive parameter takes. */
    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
        int.class, Integer.class, long.class, Integer.class, float.class, Integer.class, double.class, Integer.class,
        boolean.class, Boolean.class);

    private static final ClassValue<List<Method>> METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return List.copyOf(methods(type));
        }
    };

    private Members() {}

    /** Null if no constructor takes these arguments. */
    static Constructor<?> constructor(Class<?> type, Object[] args) {
        return firstIfFit(constructors(type, args), args);
    }

    /** Null if no static method of that name takes these arguments. */
    static Method staticMethod(Class<?> type, String name, Object[] args) {
        return firstIfFit(methods(type, name, args, true), args);
    }

    private static <T extends Executable> T firstIfFit(List<T> found, Object[] args) {
        return found.isEmpty() || !fits(found.get(0).getParameterTypes(), args) ? null : found.get(0);
    }

    /** The constructors that might take these arguments, the closest first. */
    static List<Constructor<?>> constructors(Class<?> type, Object[] args) {
        return closestFirst(List.of(type.getDeclaredConstructors()), args);
    }

    /** The methods of that name that might take these arguments, the closest first. */
    static List<Method> methods(Class<?> type, String name, Object[] args, boolean mustBeStatic) {
        List<Method> named = new ArrayList<>();
        for (Method method : METHODS.get(type)) {
            if (method.getName().equals(name) && (!mustBeStatic || Modifier.isStatic(method.getModifiers()))) {
                named.add(method);
            }
        }
        return closestFirst(named, args);
    }

    /** The methods of a name, made accessible. Of two that could be called, a private one is the helper. */
    static List<Method> named(Class<?> type, String name) {
        List<Method> named = new ArrayList<>(METHODS.get(type));
        named.removeIf(method -> !method.getName().equals(name) || !method.trySetAccessible());
        Comparator<Method> publicFirst = Comparator.comparing(method -> Modifier.isPrivate(method.getModifiers()));
        // A whole number goes to an int before any wider type.
        named.sort(publicFirst.thenComparing(method -> List.of(method.getParameterTypes()).toString()
            .replace("int", "z"), Comparator.reverseOrder()));
        return named;
    }

    /** Its own and its inherited methods, nearest first. Those that every object has are not the student's. */
    static List<Method> methods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> owner = type; owner != null && StudentClasses.owns(owner); owner = owner.getSuperclass()) {
            methods.addAll(List.of(owner.getDeclaredMethods()));
        }
        methods.addAll(List.of(type.getMethods()));
        methods.removeIf(method -> method.isSynthetic() || method.getDeclaringClass() == Object.class);
        return methods;
    }

    /** The instance fields that the student declared, made accessible, nearest class first. */
    static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null && StudentClasses.owns(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    /** Those that take the arguments as they are come before those that would need them in another form. */
    private static <T extends Executable> List<T> closestFirst(List<T> candidates, Object[] args) {
        List<T> sorted = new ArrayList<>(candidates);
        sorted.removeIf(candidate -> candidate.getParameterCount() != args.length || !candidate.trySetAccessible());
        if (sorted.size() > 1) {
            // Reflection lists members in no fixed order, so a tie is broken by their text.
            Comparator<T> asTheyAre = Comparator.comparing(candidate -> !fits(candidate.getParameterTypes(), args));
            sorted.sort(asTheyAre.thenComparingInt(candidate -> looseness(candidate, args))
                .thenComparing(Executable::toString));
        }
        return sorted;
    }

    private static boolean fits(Class<?>[] parameters, Object[] args) {
        boolean fits = parameters.length == args.length;
        for (int at = 0; fits && at < args.length; at++) {
            Class<?> parameter = parameters[at];
            fits = args[at] == null ? !parameter.isPrimitive()
                : BOXES.getOrDefault(parameter, parameter).isInstance(args[at]);
        }
        return fits;
    }

    /** How far the parameters are from the arguments' own types. Of two equal fits, a private one is the helper. */
    private static int looseness(Executable candidate, Object[] args) {
        int looseness = Modifier.isPrivate(candidate.getModifiers()) ? 1 : 0;
        for (int at = 0; at < args.length; at++) {
            Class<?> parameter = candidate.getParameterTypes()[at];
            boolean isExact = parameter == int.class || (args[at] != null && parameter == args[at].getClass());
            if (!isExact) {
                looseness += parameter == Object.class ? 4 : 2;
            }
        }
        return looseness;
    }
}
