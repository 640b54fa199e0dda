package fairmark;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** What a class says of itself: the answer to an about request. */
final class ClassFacts {
    private final Set<String> interfaces = new TreeSet<>();
    /** What the classes further down have put in place of each type variable. */
    private final Map<Type, String> typeArguments = new HashMap<>();

    private ClassFacts() {}

    static Map<String, ?> of(Class<?> type) {
        if (type == null) {
            return Map.of("found", false);
        }
        Set<String> methods = new TreeSet<>();
        for (Method method : Members.methods(type)) {
            if (!Modifier.isStatic(method.getModifiers())) {
                methods.add(method.getName());
            }
        }
        ClassFacts facts = new ClassFacts();
        facts.collect(type);
        return Map.of("found", true, "name", type.getSimpleName(), "methods", methods, "interfaces", facts.interfaces,
            "noArgConstructor", Members.constructor(type, new Object[0]) != null);
    }

    private void collect(Type type) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        if (raw.isInterface()) {
            interfaces.add(nameOf(type));
        }
        if (type instanceof ParameterizedType generic) {
            for (int at = 0; at < raw.getTypeParameters().length; at++) {
                typeArguments.put(raw.getTypeParameters()[at], nameOf(generic.getActualTypeArguments()[at]));
            }
        }
        for (Type parent : raw.getGenericInterfaces()) {
            collect(parent);
        }
        if (raw.getGenericSuperclass() != null) {
            collect(raw.getGenericSuperclass());
        }
    }

    private String nameOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
            for (Type argument : generic.getActualTypeArguments()) {
                arguments.add(nameOf(argument));
            }
            return nameOf(generic.getRawType()) + arguments;
        }
        return type instanceof Class<?> plain ? plain.getSimpleName() : typeArguments.getOrDefault(type, type.getTypeName());
    }
}
