package fairmark;

import java.util.HexFormat;
import java.util.Map;

/** Writes maps, lists, strings, numbers, booleans and null as JSON. */
final class Json {
    private static final HexFormat HEX = HexFormat.of();

    private final StringBuilder text = new StringBuilder();

    private Json() {}

    static String of(Object value) {
        Json json = new Json();
        json.write(value);
        return json.text.toString();
    }

    private void write(Object value) {
        if (value instanceof Map<?, ?> members) {
            writeObject(members);
        } else if (value instanceof Iterable<?> items) {
            writeArray(items);
        } else if (value instanceof String string) {
            writeString(string);
        } else {
            text.append(value);
        }
    }

    private void writeObject(Map<?, ?> members) {
        String separator = "";
        text.append('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            text.append(separator);
            writeString(member.getKey().toString());
            text.append(':');
            write(member.getValue());
            separator = ",";
        }
        text.append('}');
    }

    private void writeArray(Iterable<?> items) {
        String separator = "";
        text.append('[');
        for (Object item : items) {
            text.append(separator);
            write(item);
            separator = ",";
        }
        text.append(']');
    }

    private void writeString(String string) {
        text.append('"');
        int written = 0;
        for (int at = 0; at < string.length(); at++) {
            char letter = string.charAt(at);
            if (letter == '"' || letter == '\\' || letter < ' ' || Character.isSurrogate(letter)) {
                text.append(string, written, at).append("\\u").append(HEX.toHexDigits(letter));
                written = at + 1;
            }
        }
        text.append(string.substring(written)).append('"');
    }
}
