package fairmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The working folder of a program that has a window. It knows what was laid there, and so what the program wrote. */
final class WindowFolder {
    private static final long MOST_BYTES_REPORTED = 8 * 1024 * 1024;
    /** Laid files are dated long ago, so that any write shows, however coarse the file system's clock is. */
    private static final long LAID_AT_MS = 1_000_000_000_000L;

    private final Map<String, byte[]> laid = new HashMap<>();

    /** {@code fields} are paths, each followed by its file in Base64. */
    void lay(List<String> fields) throws IOException {
        laid.clear();
        for (int at = 0; at < fields.size(); at += 2) {
            laid.put(fields.get(at), Base64.getDecoder().decode(fields.get(at + 1)));
        }
        rewrite();
    }

    void restore() throws IOException {
        Map<String, BasicFileAttributes> found = list("", new TreeMap<>());
        if (found.size() != laid.size() || !changedAmong(found).isEmpty()) {
            rewrite();
        }
    }

    Map<String, String> written() throws IOException {
        Map<String, BasicFileAttributes> found = list("", new TreeMap<>());
        Map<String, String> files = new TreeMap<>();
        long room = MOST_BYTES_REPORTED;
        for (String name : changedAmong(found)) {
            if (found.get(name).isRegularFile() && found.get(name).size() <= room) {
                room -= found.get(name).size();
                files.put(name, Base64.getEncoder().encodeToString(Files.readAllBytes(Path.of(name))));
            }
        }
        return files;
    }

    private List<String> changedAmong(Map<String, BasicFileAttributes> found) {
        List<String> changed = new ArrayList<>();
        for (Map.Entry<String, BasicFileAttributes> file : found.entrySet()) {
            if (!laid.containsKey(file.getKey()) || file.getValue().lastModifiedTime().toMillis() != LAID_AT_MS) {
                changed.add(file.getKey());
            }
        }
        return changed;
    }

    /** Adds the files below {@code prefix} to {@code found}. An empty folder counts as one, so that it is tidied. */
    private static Map<String, BasicFileAttributes> list(String prefix, Map<String, BasicFileAttributes> found)
            throws IOException {
        for (String name : namesIn(new File(prefix + "."))) {
            BasicFileAttributes attributes =
                Files.readAttributes(Path.of(prefix + name), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            int before = found.size();
            if (!attributes.isDirectory() || list(prefix + name + "/", found).size() == before) {
                found.put(prefix + name, attributes);
            }
        }
        return found;
    }

    private static String[] namesIn(File folder) {
        String[] names = folder.list();
        return names == null ? new String[0] : names;
    }

    private void rewrite() throws IOException {
        empty(new File("."));
        for (Map.Entry<String, byte[]> entry : laid.entrySet()) {
            File file = new File(".", entry.getKey());
            file.getParentFile().mkdirs();
            Files.write(file.toPath(), entry.getValue());
            file.setLastModified(LAID_AT_MS);
        }
    }

    private static void empty(File folder) {
        for (String name : namesIn(folder)) {
            File entry = new File(folder, name);
            if (Files.isDirectory(entry.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                empty(entry);
            }
            entry.delete();
        }
    }
}
