package fairmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One fresh load of a submission's classes, so that no static state is left from the load before. */
final class StudentClasses extends ClassLoader {
    /** Stack traces name the loader, which tells the student's frames from the JDK's and ours. */
    static final String NAME = "student";

    private final Path folder;

    StudentClasses(Path folder) {
        super(NAME, StudentClasses.class.getClassLoader());
        this.folder = folder;
        setDefaultAssertionStatus(true);
        Guard.reseed();
    }

    static boolean owns(Class<?> type) {
        return type.getClassLoader() instanceof StudentClasses;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] code = Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"));
            return defineClass(name, code, 0, code.length);
        } catch (IOException absent) {
            throw new ClassNotFoundException(name, absent);
        }
    }
}
