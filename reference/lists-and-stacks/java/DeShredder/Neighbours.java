import java.awt.Color;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the shreds that are likely to lie on another's right. Coloured lines carry on across a cut, so their edges are
 * enough. Text is often cut between letters, where the edges say nothing, so its lines and letters must also keep time.
 */
public class Neighbours {
    private static final int MOST_SUGGESTED = 3;
    // What being wholly out of time costs, where one wholly wrong pixel of an edge costs about 1.
    private static final double LINE_WEIGHT = 400;
    private static final double LETTER_WEIGHT = 200;

    private final Map<Shred, Features> features = new LinkedHashMap<>();
    private final boolean isText;
    private final Rhythm lines;
    private final Rhythm letters;

    /** Studies the pictures of one document's shreds. */
    public Neighbours(Map<Shred, Color[][]> pictures) {
        pictures.forEach((shred, picture) -> features.put(shred, new Features(picture)));
        isText = features.values().stream().allMatch(shred -> shred.isGrey);
        List<Features> text = isText ? List.copyOf(features.values()) : List.of();
        lines = new Rhythm(text.stream().map(shred -> shred.rowInk).toList());
        letters = new Rhythm(text.stream().map(shred -> shred.columnInk).toList());
    }

    /** The few candidates that fit best after a shred, and never more than half of them, rounded up. */
    public List<Shred> after(Shred last, List<Shred> candidates) {
        Map<Shred, Double> costs = new HashMap<>();
        for (Shred candidate : candidates) {
            costs.put(candidate, mismatch(features.get(last), features.get(candidate)));
        }
        int count = Math.min(MOST_SUGGESTED, (candidates.size() + 1) / 2);
        return candidates.stream().sorted(Comparator.comparing(costs::get)).limit(count).toList();
    }

    /** How badly two shreds fit side by side. */
    private double mismatch(Features left, Features right) {
        double edges = left.edgeMismatch(right);
        if (!isText) {
            return edges;
        }
        return edges
            + LINE_WEIGHT * lines.discord(left.rowInk, right.rowInk, 0)
            + LETTER_WEIGHT * letters.discord(left.columnInk, right.columnInk, Shred.SIZE);
    }
}
