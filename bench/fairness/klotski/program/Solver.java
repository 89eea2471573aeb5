import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klotski.Direction;
import klotski.Slide;

/** Breadth-first search for a solution. */
public class Solver {
    private record Node(Board position, Node parent, Slide slide) {}

    /** Returns an empty list if there is no solution. */
    public static List<Slide> search(Board start) {
        Deque<Node> queue = new ArrayDeque<>();
        Set<Long> seen = new HashSet<>();
        queue.add(new Node(start, null, null));
        seen.add(key(start));
        while (!queue.isEmpty()) {
            Node node = queue.removeFirst();
            if (node.position().isSolved()) {
                return pathTo(node);
            }
            Board next = node.position().copy();
            for (Block block : node.position().getBlocks()) {
                for (Direction direction : Direction.values()) {
                    if (next.slide(block.top, block.left, direction)) {
                        if (seen.add(key(next))) {
                            queue.addLast(new Node(next, node, new Slide(block.top, block.left, direction)));
                        }
                        next = node.position().copy();
                    }
                }
            }
        }
        return new ArrayList<>();
    }

    /** Three bits for each square hold the kind of the block that begins there. */
    private static long key(Board position) {
        long bits = 0;
        for (Block block : position.getBlocks()) {
            bits += (long) block.kind << 3 * (block.top * Board.COLUMNS + block.left);
        }
        return bits;
    }

    private static List<Slide> pathTo(Node last) {
        List<Slide> path = new ArrayList<>();
        for (Node node = last; node.parent() != null; node = node.parent()) {
            path.add(0, node.slide());
        }
        return path;
    }
}
