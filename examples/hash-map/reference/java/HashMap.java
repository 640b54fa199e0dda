/** An open table with linear probing, which is never more than half full. */
public class HashMap {
    private String[] keys = new String[8];
    private int[] values = new int[8];
    private int count;

    public void put(String key, int value) {
        if (2 * count >= keys.length) {
            grow();
        }
        int slot = slotOf(key);
        if (keys[slot] == null) {
            count++;
        }
        keys[slot] = key;
        values[slot] = value;
    }

    public Integer get(String key) {
        int slot = slotOf(key);
        return keys[slot] == null ? null : values[slot];
    }

    public boolean remove(String key) {
        int slot = slotOf(key);
        if (keys[slot] == null) {
            return false;
        }
        keys[slot] = null;
        count--;
        // The keys that follow may have passed this slot on their way.
        for (slot = next(slot); keys[slot] != null; slot = next(slot)) {
            String moved = keys[slot];
            keys[slot] = null;
            count--;
            put(moved, values[slot]);
        }
        return true;
    }

    public int size() {
        return count;
    }

    private int next(int slot) {
        return (slot + 1) % keys.length;
    }

    private int slotOf(String key) {
        int slot = Math.floorMod(key.hashCode(), keys.length);
        while (keys[slot] != null && !keys[slot].equals(key)) {
            slot = next(slot);
        }
        return slot;
    }

    private void grow() {
        String[] oldKeys = keys;
        int[] oldValues = values;
        keys = new String[2 * oldKeys.length];
        values = new int[keys.length];
        count = 0;
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldKeys[slot] != null) {
                put(oldKeys[slot], oldValues[slot]);
            }
        }
    }
}
