package fairmark;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Starts a main as Java 25 does, on any JDK: it need not be public or static, nor take arguments. */
public final class Launcher {
    private Launcher() {}

    /** The first argument is the class, and the rest are its own. */
    public static void main(String[] args) throws Throwable {
        Class<?> program = Class.forName(args[0]);
        Method main = mainOf(program);
        main.setAccessible(true);
        Object[] own = main.getParameterCount() == 0 ? new Object[0] : new Object[] {Arrays.copyOfRange(args, 1, args.length)};
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program), own);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNoArguments) {
            return program.getDeclaredMethod("main");
        }
    }

    private static Object instanceOf(Class<?> program) throws ReflectiveOperationException {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
