package fairmark;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One fresh load of a submission's classes, so that no static state is left from the load before. */
final class StudentClasses extends ClassLoader {
    /** Stack traces name the loader, which tells the student's frames from the JDK's and ours. */
    static final String NAME = "student";
    /** The bytes of each class file, or none where there is no such file. */
    private static final Map<String, byte[]> CODE = new ConcurrentHashMap<>();

    private final Path folder;

    StudentClasses(Path folder) {
        super(NAME, StudentClasses.class.getClassLoader());
        this.folder = folder;
        setDefaultAssertionStatus(true);
        Chance.reseed();
    }

    static boolean owns(Class<?> type) {
        return type.getClassLoader() instanceof StudentClasses;
    }

    /** The student's classes come first. Asking the class path for each would cost a search and an exception. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] code = CODE.computeIfAbsent(folder + "/" + name.replace('.', '/') + ".class", StudentClasses::read);
            return code.length == 0 ? getParent().loadClass(name) : defineClass(name, code, 0, code.length);
        }
    }

    /** A suite's data files lie among the classes. */
    @Override
    protected URL findResource(String name) {
        Path file = folder.resolve(name);
        try {
            return Files.exists(file) ? file.toUri().toURL() : null;
        } catch (MalformedURLException unusable) {
            return null;
        }
    }

    private static byte[] read(String file) {
        try (InputStream stream = new FileInputStream(file)) {
            return stream.readAllBytes();
        } catch (IOException absent) {
            return new byte[0];
        }
    }
}
