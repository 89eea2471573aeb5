package arbiter.bench.fairness;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Position;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Picks moves that the rules refuse. Most are near misses: steps that the same piece may take in other positions. */
final class IllegalMoves {
    private record Step(char piece, int dx, int dy) {}

    private record Arrival(char piece, Square to) {}

    private record Miss(Step step, char target, int rank) {}

    private static final int NEAR_MISSES = 10;
    private static final int WILD_MOVES = 5;

    private final Rules rules;
    private final Random random;
    private final List<Square> squares;
    private final boolean places;
    private final Set<Step> legalSteps = new HashSet<>();
    private final Map<Arrival, Character> promotions = new HashMap<>();
    private final Rarity<Miss> tried = new Rarity<>();

    IllegalMoves(Rules rules, Random random) {
        this.rules = rules;
        this.random = random;
        squares = rules.board().squares();
        places = rules.places();
    }

    /** Takes note of a legal move. */
    void learn(Position position, Move move) {
        if (!move.from().equals(move.to())) {
            legalSteps.add(step(position, move.from(), move.to()));
        }
        if (move.promotion() != Position.EMPTY) {
            promotions.put(new Arrival(position.at(move.from()), move.to()), move.promotion());
        }
    }

    List<Move> in(Position position, List<Move> legal) {
        List<Move> moves = new ArrayList<>();
        if (places) {
            for (int i = 0; i < NEAR_MISSES + WILD_MOVES; i++) {
                moves.add(Move.place(any(squares)));
            }
            moves.add(Move.place(offBoard()));
        }
        List<Square> own = squares.stream()
                .filter(square -> rules.pieces().owns(position.turn(), position.at(square)))
                .toList();
        if (!legalSteps.isEmpty() && !own.isEmpty()) {
            moves.addAll(nearMisses(position, own, legal));
            for (int i = 0; i < WILD_MOVES; i++) {
                moves.add(move(position, any(own), any(squares)));
            }
            moves.add(move(position, any(squares), any(squares)));
            moves.add(random.nextBoolean() ? new Move(any(own), offBoard()) : new Move(offBoard(), any(squares)));
        }
        // A legal move with another promotion letter is left out too: the handouts do not say what becomes of it.
        moves.removeIf(move -> joins(legal, move.from(), move.to()));
        return moves;
    }

    /** Whether the handouts settle the error's name: they need not where two reasons apply. */
    boolean hasOneReason(Position position, Move move) {
        if (move.from().equals(move.to())) {
            return places;
        }
        boolean fromOwn = rules.pieces().owns(position.turn(), position.at(move.from()));
        boolean toOwn = rules.pieces().owns(position.turn(), position.at(move.to()));
        return fromOwn || (!toOwn && rules.board().contains(move.to()));
    }

    private List<Move> nearMisses(Position position, List<Square> own, List<Move> legal) {
        List<Move> near = new ArrayList<>();
        for (Square from : own) {
            for (Square to : squares) {
                if (legalSteps.contains(step(position, from, to)) && !joins(legal, from, to)) {
                    near.add(move(position, from, to));
                }
            }
        }
        Collections.shuffle(near, random);
        List<Move> chosen = new ArrayList<>();
        while (chosen.size() < NEAR_MISSES && !near.isEmpty()) {
            Move rarest = tried.rarest(near, move -> miss(position, move));
            tried.count(miss(position, rarest));
            near.remove(rarest);
            chosen.add(rarest);
        }
        return chosen;
    }

    private Miss miss(Position position, Move move) {
        char target = position.at(move.to());
        // Which of the mover's own pieces is in the way never matters.
        boolean own = rules.pieces().owns(position.turn(), target);
        return own
                ? new Miss(new Step(position.at(move.from()), 0, 0), '+', 0)
                : new Miss(
                        step(position, move.from(), move.to()),
                        target,
                        move.from().rank());
    }

    private static boolean joins(List<Move> moves, Square from, Square to) {
        for (Move move : moves) {
            if (move.from().equals(from) && move.to().equals(to)) {
                return true;
            }
        }
        return false;
    }

    private Step step(Position position, Square from, Square to) {
        int start = rules.board().cell(from);
        int end = rules.board().cell(to);
        return new Step(
                position.at(from),
                rules.board().x(end) - rules.board().x(start),
                rules.board().y(end) - rules.board().y(start));
    }

    /** Names a promotion where one would be due, so that its lack is not what the move is refused for. */
    private Move move(Position position, Square from, Square to) {
        return new Move(from, to, promotions.getOrDefault(new Arrival(position.at(from), to), Position.EMPTY));
    }

    /** A square just past an edge. */
    private Square offBoard() {
        Square square = any(squares);
        int way = random.nextBoolean() ? 1 : -1;
        boolean sideways = random.nextBoolean();
        while (rules.board().contains(square)) {
            square = sideways
                    ? new Square((char) (square.file() + way), square.rank())
                    : new Square(square.file(), square.rank() + way);
        }
        return square;
    }

    private Square any(List<Square> among) {
        return among.get(random.nextInt(among.size()));
    }
}
