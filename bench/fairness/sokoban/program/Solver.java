import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sokoban.Direction;
import sokoban.Status;

/** Breadth-first search for a solution. */
public class Solver {
    private static class Node {
        Board position;
        Node parent;
        Direction direction;

        Node(Board position, Node parent, Direction direction) {
            this.position = position;
            this.parent = parent;
            this.direction = direction;
        }
    }

    /** Returns an empty list if there is no solution. */
    public static List<Direction> search(Board start) {
        Deque<Node> queue = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        queue.add(new Node(start, null, null));
        seen.add(start.toText());
        while (!queue.isEmpty()) {
            Node node = queue.removeFirst();
            Status status = node.position.getStatus();
            if (status == Status.SOLVED) {
                return pathTo(node);
            }
            if (status == Status.LOST) {
                continue;
            }
            for (Direction direction : Direction.values()) {
                Board next = new Board(node.position);
                if (next.step(direction) && seen.add(next.toText())) {
                    queue.addLast(new Node(next, node, direction));
                }
            }
        }
        return new ArrayList<>();
    }

    private static List<Direction> pathTo(Node last) {
        List<Direction> path = new ArrayList<>();
        for (Node node = last; node.parent != null; node = node.parent) {
            path.add(node.direction);
        }
        Collections.reverse(path);
        return path;
    }
}
