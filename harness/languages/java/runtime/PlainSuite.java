package fairmark;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;

/** Runs a tester class that uses no framework: each of its methods named like a test, or else its main. */
final class PlainSuite {
    private PlainSuite() {}

    static void run(Class<?> suite, TestLog log) {
        Constructor<?> constructor = Members.constructor(suite, new Object[0]);
        List<Method> tests = Members.methods(suite).stream()
            .filter(method -> method.getName().matches("(?i)test.*|.*test") && method.getParameterCount() == 0)
            .filter(method -> constructor != null || Modifier.isStatic(method.getModifiers()))
            .distinct()
            .sorted(Comparator.comparing(Method::getName))
            .toList();
        for (Method test : tests) {
            runOne(constructor, test, new Object[0], log);
        }
        Object[] noArguments = {new String[0]};
        Method main = Members.staticMethod(suite, "main", noArguments);
        if (tests.isEmpty() && main != null) {
            runOne(constructor, main, noArguments, log);
        }
    }

    private static void runOne(Constructor<?> constructor, Method test, Object[] args, TestLog log) {
        String name = test.getDeclaringClass().getSimpleName() + "." + test.getName();
        if (log.isSkipped(name)) {
            return;
        }
        log.enter(name);
        Throwable failure = null;
        try {
            test.setAccessible(true);
            test.invoke(Modifier.isStatic(test.getModifiers()) ? null : constructor.newInstance(), args);
        } catch (ReflectiveOperationException | LinkageError thrown) {
            failure = thrown;
        }
        log.finish(name, failure);
    }
}
