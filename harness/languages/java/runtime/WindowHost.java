package fairmark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Answers the requests that harness/canvas/host.ts describes. Each start has a class loader of its own. */
public final class WindowHost {
    private final Path classes;
    private final String mainClass;
    private final WindowFolder folder = new WindowFolder();
    private WindowStep steps = new WindowStep();

    private WindowHost(Path classes, String mainClass) {
        this.classes = classes;
        this.mainClass = mainClass;
    }

    /** The arguments are the folder of classes, and the binary name of the class that has main. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.setOut(new PrintStream(new Console(), true, StandardCharsets.UTF_8));
        WindowHost host = new WindowHost(Path.of(args[0]), args[1]);
        while (true) {
            List<String> request = Wire.read();
            Wire.answer(host.handle(request.get(0), request.subList(1, request.size())));
        }
    }

    private Map<String, ?> handle(String verb, List<String> fields) throws IOException, InterruptedException {
        switch (verb) {
            case "lay":
                folder.lay(fields);
                return Map.of();
            case "written":
                return Map.of("files", folder.written());
            case "start":
                return start(Long.parseLong(fields.get(0)));
            default:
                List<String> arguments = fields.subList(2, fields.size());
                return steps.run(Long.parseLong(fields.get(0)), () -> Window.listener(fields.get(1)).accept(arguments));
        }
    }

    private Map<String, ?> start(long budget) throws IOException, InterruptedException {
        steps.interrupt();
        steps = new WindowStep();
        folder.restore();
        Window.reset();
        seedShuffle();
        StudentClasses loader = new StudentClasses(classes);
        return steps.run(budget, () -> {
            Class<?> type = Class.forName(mainClass, false, loader);
            Method main = mainOf(type);
            main.setAccessible(true);
            Object program = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
            main.invoke(program, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        });
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** BlueJ and the newer JDKs also run a main that has no parameters, or is not static. */
    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return type.getDeclaredMethod("main");
        }
    }

    /** Collections.shuffle keeps a generator of its own, which patching the student's code does not reach. */
    private static void seedShuffle() {
        try {
            Field generator = Collections.class.getDeclaredField("r");
            generator.setAccessible(true);
            generator.set(null, new Random(1));
        } catch (ReflectiveOperationException renamed) {
            // In a JDK that keeps it elsewhere, shuffles differ from run to run and are still shuffles.
        }
    }

    private static final class Console extends OutputStream {
        @Override
        public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            Window.print("console", new String(bytes, offset, length, StandardCharsets.UTF_8));
        }
    }
}
