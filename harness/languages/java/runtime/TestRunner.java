package fairmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import junit.framework.TestCase;
import org.junit.experimental.runners.Enclosed;
import org.junit.runner.RunWith;
import org.junit.runners.Suite.SuiteClasses;

/** Answers the requests that harness/languages/test-runner.ts describes. A suite is a class, loaded afresh each run. */
public final class TestRunner {
    private final Path classes;
    private final String faultClass;
    private final Set<String> mended;

    private TestRunner(Path classes, String faultClass, Set<String> mended) {
        this.classes = classes;
        this.faultClass = faultClass;
        this.mended = mended;
    }

    /**
     * The arguments: the folder of classes, the spec's fault class, the mended operations with commas, the suites.
     * An instructor's tests have no fault class.
     */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        TestRunner runner = new TestRunner(Path.of(args[0]), args[1], Set.of(args[2].split(",")));
        while (true) {
            List<String> request = Wire.read();
            if (request.get(0).equals("list")) {
                Wire.answer(Map.of("suites", List.of(args).subList(3, args.length)));
            } else {
                List<String> skipped = request.subList(3, request.size());
                runner.run(request.get(1), request.get(2), new TestLog(skipped, args[1].isEmpty()));
                Wire.answer(Map.of("done", true));
            }
        }
    }

    private void run(String suiteName, String fault, TestLog log) throws ReflectiveOperationException {
        StudentClasses loader = new StudentClasses(classes);
        Thread.currentThread().setContextClassLoader(loader);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        if (!log.isInstructors) {
            Object code = Members.constructor(loader.loadClass(faultClass), new Object[0]).newInstance();
            Operations.install((FaultCode) code, mended, fault, log);
        }

        runClass(loader.loadClass(suiteName), log, true);
    }

    private static void runClass(Class<?> suite, TestLog log, boolean isTopLevel) {
        RunWith runner = suite.getAnnotation(RunWith.class);
        boolean isConcrete = !Modifier.isAbstract(suite.getModifiers());
        boolean isJupiter = annotationsIn(suite).anyMatch(TestRunner::isJupiters);
        // JUnit 5's own runner for JUnit 4 would only hand the class back to Jupiter.
        boolean hasRunner = runner != null && !runner.value().getName().startsWith("org.junit.platform.");
        boolean isVintage = hasRunner || isConcrete && (TestCase.class.isAssignableFrom(suite)
            || annotationsIn(suite).anyMatch(type -> type == org.junit.Test.class));
        if (isJupiter && isConcrete) {
            JupiterSuite.run(suite, log);
        }
        if (isVintage && !onlyListsOthers(suite)) {
            VintageSuite.run(suite, log);
        }
        if (!isJupiter && !isVintage && isConcrete && isTopLevel && !log.isInstructors) {
            PlainSuite.run(suite, log);
        }
        if (runner != null && Enclosed.class.isAssignableFrom(runner.value())) {
            return;
        }
        // An IDE and Gradle run a static class within a class, though no runner names it.
        Stream.of(suite.getDeclaredClasses())
            .filter(inner -> Modifier.isStatic(inner.getModifiers()))
            .sorted(Comparator.comparing(Class::getName))
            .forEach(inner -> runClass(inner, log, false));
    }

    /** The classes that it lists are run by themselves. */
    private static boolean onlyListsOthers(Class<?> suite) {
        return suite.isAnnotationPresent(SuiteClasses.class) && annotationsIn(suite).findAny().isEmpty();
    }

    /** A student may make an annotation of their own out of Jupiter's. */
    private static boolean isJupiters(Class<? extends Annotation> type) {
        return Stream.concat(Stream.of(type), Stream.of(type.getAnnotations()).map(Annotation::annotationType))
            .anyMatch(found -> found.getName().startsWith("org.junit.jupiter."));
    }

    /** The annotations on a class's methods and on its inner classes. */
    private static Stream<Class<? extends Annotation>> annotationsIn(Class<?> suite) {
        return Stream.<AnnotatedElement>concat(Members.methods(suite).stream(), Stream.of(suite.getDeclaredClasses()))
            .flatMap(member -> Stream.of(member.getAnnotations()))
            .map(Annotation::annotationType);
    }
}
