package arbiter.game;

import arbiter.api.Move;
import arbiter.api.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;

/** The machine player for any rules: Monte Carlo tree search, which judges a move by the game's evaluation, or else by playing on from it at random. */
final class PlayoutSearch {
    private static final int LONGEST_PLAYOUT = 300;

    /** A position in the tree. Its points are those of the side that moved into it. */
    private final class Node {
        final Position position;
        final Status status;
        final List<LegalMove> moves;
        final List<Node> children = new ArrayList<>();
        int visits;
        double points;

        Node(Position position) {
            this.position = position;
            status = rules.status(position);
            moves = new ArrayList<>(Colour.isToMove(status) ? rules.moves(position) : List.of());
            Collections.shuffle(moves, random);
        }

        double promise(Node child) {
            return child.points / child.visits + Math.sqrt(Math.log(visits) / child.visits);
        }
    }

    private final Rules rules;
    private final Random random;

    PlayoutSearch(Rules rules, long seed) {
        this.rules = rules;
        random = new Random(seed);
    }

    Optional<Move> choose(List<Position> history, Level level, Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        Node root = new Node(history.get(history.size() - 1));
        int playouts = root.moves.size() < 2
                ? 1
                : switch (level) {
                    case EASY -> root.moves.size() + 10;
                    case MEDIUM -> 600;
                    case HARD -> 200_000;
                };
        do {
            visit(root);
        } while (root.visits < playouts
                && System.nanoTime() < deadline
                && !Thread.currentThread().isInterrupted());
        Status won = rules.pieces().win(root.position.turn());
        return root.children.stream()
                .filter(any -> !Thread.currentThread().isInterrupted())
                .max(Comparator.comparing((Node child) -> child.status == won)
                        .thenComparingDouble(child -> child.visits + child.points / child.visits))
                .map(best -> root.moves.get(root.children.indexOf(best)).move());
    }

    /** Gives the first side's points, from 0 to 1. */
    private double visit(Node node) {
        double result = points(node.status);
        if (!node.moves.isEmpty()) {
            boolean untried = node.children.size() < node.moves.size();
            if (untried) {
                node.children.add(new Node(rules.after(
                        node.position, node.moves.get(node.children.size()).move())));
            }
            Node child = untried
                    ? node.children.get(node.children.size() - 1)
                    : Collections.max(node.children, Comparator.comparingDouble(node::promise));
            result = untried ? playOut(child) : visit(child);
            child.points += node.position.turn() == Side.FIRST ? result : 1 - result;
        }
        node.visits++;
        return result;
    }

    private double points(Status status) {
        return status == rules.pieces().win(Side.FIRST)
                ? 1
                : status == rules.pieces().win(Side.SECOND) ? 0 : 0.5;
    }

    private double playOut(Node node) {
        node.visits++;
        OptionalDouble judged = Colour.isToMove(node.status) ? rules.evaluation(node.position) : OptionalDouble.empty();
        if (judged.isPresent()) {
            return (1 + Math.max(-1, Math.min(1, judged.getAsDouble()))) / 2;
        }
        Position position = node.position;
        Status status = node.status;
        for (int played = 0; played < LONGEST_PLAYOUT && Colour.isToMove(status); played++) {
            List<LegalMove> moves = rules.moves(position);
            if (moves.isEmpty()) {
                break;
            }
            position = rules.after(
                    position, moves.get(random.nextInt(moves.size())).move());
            status = rules.status(position);
        }
        return points(status);
    }
}
