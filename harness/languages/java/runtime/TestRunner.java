package fairmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import junit.framework.TestCase;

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

    /** The arguments: the folder of classes, the spec's fault class, the mended operations with commas, the suites. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        TestRunner runner = new TestRunner(Path.of(args[0]), args[1], Set.of(args[2].split(",")));
        while (true) {
            List<String> request = Wire.read();
            if (request.get(0).equals("list")) {
                Wire.answer(Map.of("suites", List.of(args).subList(3, args.length)));
            } else {
                runner.run(request.get(1), request.get(2), new TestLog(request.subList(3, request.size())));
                Wire.answer(Map.of("done", true));
            }
        }
    }

    private void run(String suiteName, String fault, TestLog log) throws ReflectiveOperationException {
        StudentClasses loader = new StudentClasses(classes);
        Thread.currentThread().setContextClassLoader(loader);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        FaultCode code = (FaultCode) Members.constructor(loader.loadClass(faultClass), new Object[0]).newInstance();
        Operations.install(code, mended, fault, log);

        Class<?> suite = loader.loadClass(suiteName);
        if (Modifier.isAbstract(suite.getModifiers())) {
            return;
        }
        List<String> annotations = annotationsIn(suite);
        boolean isJupiter = annotations.stream().anyMatch(name -> name.startsWith("org.junit.jupiter."));
        boolean isVintage = annotations.contains("org.junit.Test") || TestCase.class.isAssignableFrom(suite);
        if (isJupiter) {
            JupiterSuite.run(suite, log);
        }
        if (isVintage) {
            VintageSuite.run(suite, log);
        }
        if (!isJupiter && !isVintage) {
            PlainSuite.run(suite, log);
        }
    }

    /** The annotations on a class's methods and on its inner classes. */
    private static List<String> annotationsIn(Class<?> suite) {
        List<Annotation> annotations = new ArrayList<>();
        for (Method method : Members.methods(suite)) {
            annotations.addAll(List.of(method.getAnnotations()));
        }
        for (Class<?> inner : suite.getDeclaredClasses()) {
            annotations.addAll(List.of(inner.getAnnotations()));
        }
        return annotations.stream().map(annotation -> annotation.annotationType().getName()).toList();
    }
}
