package fairmark;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** The far end of harness/languages/channel.ts: requests on descriptor 4, and answers on descriptor 3. */
final class Wire {
    private static final BufferedReader REQUESTS =
        new BufferedReader(new InputStreamReader(new FileInputStream(descriptor(4)), StandardCharsets.UTF_8));
    private static final OutputStream ANSWERS = new FileOutputStream(descriptor(3));
    /** The rest of a line of several requests. */
    private static final Queue<String> WAITING = new ArrayDeque<>();

    private Wire() {}

    /** These are sockets, which cannot be opened again as /dev/fd/N, and Java has no public way to adopt one. */
    private static FileDescriptor descriptor(int number) {
        try {
            Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
            constructor.setAccessible(true);
            return constructor.newInstance(number);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The fields of the next request. The process ends when the grader has gone. */
    static List<String> read() throws IOException {
        if (WAITING.isEmpty()) {
            String line = REQUESTS.readLine();
            if (line == null) {
                Runtime.getRuntime().halt(0);
            }
            Collections.addAll(WAITING, line.split(" "));
        }
        return fieldsOf(WAITING.remove());
    }

    static boolean hasRequest() throws IOException {
        return !WAITING.isEmpty() || REQUESTS.ready();
    }

    static List<String> fieldsOf(String request) {
        List<String> fields = new ArrayList<>();
        for (String field : request.split("\t", -1)) {
            fields.add(field.indexOf('%') < 0 ? field : URLDecoder.decode(field, StandardCharsets.UTF_8));
        }
        return fields;
    }

    static byte[] encode(Map<String, ?> message) {
        return (Json.of(message) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    static synchronized void answer(Map<String, ?> message) {
        try {
            ANSWERS.write(encode(message));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
