import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;

/** The shortest walk from one cell to each that can be reached from it. */
public class Routes {
    /** By the position's text, since two equal positions are not the same key. */
    private final Map<String, List<String>> shortest = new HashMap<>();

    /** Searches breadth first, so the first walk that reaches a cell is a shortest one. */
    public Routes(Position start, List<String> directions, Predicate<Position> isFree) {
        Queue<Position> frontier = new ArrayDeque<>(List.of(start));
        shortest.put(start.toString(), List.of());
        while (!frontier.isEmpty()) {
            Position here = frontier.remove();
            for (String direction : directions) {
                Position there = here.next(direction);
                if (isFree.test(there) && to(there) == null) {
                    List<String> walk = new ArrayList<>(to(here));
                    walk.add(direction);
                    shortest.put(there.toString(), walk);
                    frontier.add(there);
                }
            }
        }
    }

    /** The direction of each step, or null if there is no way there. */
    public final List<String> to(Position goal) {
        return shortest.get(goal.toString());
    }
}
