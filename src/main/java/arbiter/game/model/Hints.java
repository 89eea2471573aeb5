package arbiter.game.model;

import arbiter.adapter.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Picks a good move: the solver's first, or the best by looking ahead. It draws its own chance, so it sees nothing hidden. */
public final class Hints {
    private static final int MOST_POSITIONS = 40_000;
    private static final int DEEPEST = 4;
    private static final int DRAWS_TRIED = 3;

    private final Random random;

    private Hints(Random random) {
        this.random = random;
    }

    /** Nothing where there is no move, or a puzzle has no solution that the solver finds. */
    public static Optional<Action> best(Moment<?> now, Random random) {
        if (Solver.suits(now.model())) {
            return Solver.solve(now).map(moves -> moves.get(0));
        }
        List<Action> legal = new ArrayList<>(now.legalMoves());
        Collections.shuffle(legal, random);
        double branches = Math.max(2, legal.size()) * (now.model().hasChance() ? DRAWS_TRIED : 1);
        int depth = Math.min(DEEPEST, Math.max(1, (int) (Math.log(MOST_POSITIONS) / Math.log(branches))));
        Hints search = new Hints(random);
        Map<Action, Double> worth = new HashMap<>();
        legal.forEach(move -> worth.put(move, sign(now) * search.expected(now, move, depth)));
        return legal.stream().max(Comparator.comparing(move -> worth.getOrDefault(move, 0.0)));
    }

    private static int sign(Moment<?> now) {
        return now.player() == 0 ? 1 : -1;
    }

    private double expected(Moment<?> now, Action move, int depth) {
        Moment<?> next = now.then(move, random);
        int tries = next.made().draws().isEmpty() ? 1 : DRAWS_TRIED;
        double sum = value(next, depth - 1);
        for (int i = 1; i < tries; i++) {
            sum += value(now.then(move, random), depth - 1);
        }
        return sum / tries;
    }

    private <S> double value(Moment<S> now, int depth) {
        return switch (now.progress()) {
            case WON -> 2 + depth;
            case LOST -> -2 - depth;
            case DRAWN -> 0;
            case PLAYING ->
                depth == 0
                        ? now.model().evaluation(now.state())
                        : sign(now)
                                * now.legalMoves().stream()
                                        .mapToDouble(move -> sign(now) * expected(now, move, depth))
                                        .max()
                                        .orElse(0);
        };
    }
}
