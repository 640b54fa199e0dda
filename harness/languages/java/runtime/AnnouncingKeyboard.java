package fairmark;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** This side of harness/terminal/announcements.ts: says that the program waits, before each read that would block. */
public final class AnnouncingKeyboard extends FileInputStream {
    private static final String WAIT_MARKER = "\u001b]7777;wait\u0007";

    static {
        if (System.getenv("FAIRMARK_ANNOUNCE") != null) {
            System.setIn(new BufferedInputStream(new AnnouncingKeyboard()));
        }
    }

    private AnnouncingKeyboard() {
        super(FileDescriptor.in);
    }

    /** Student code calls this in place of reading {@code System.in}. */
    public static InputStream in() {
        return System.in;
    }

    /** Student code calls this in place of {@code System.setIn}, so that its own stream is not replaced later. */
    public static void setIn(InputStream stream) {
        System.setIn(stream);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (available() == 0) {
            new FileOutputStream(FileDescriptor.in).write(WAIT_MARKER.getBytes(StandardCharsets.US_ASCII));
        }
        return super.read(bytes, offset, length);
    }
}
