package arbiter.bench.fairness;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded games from the opening. Plain random moves seldom castle, repeat or draw, so the players have styles. */
final class RandomGames {
    /** @param positions one more than the moves: before each, and the last */
    record Played(List<Position> positions, List<Move> moves) {}

    private enum Style {
        ANY,
        /** Prefers the kind of move that has been played least. */
        RARE,
        /** Takes what it can, which leads to endgames. */
        GREEDY,
        /** Takes nothing, and puts off the end. */
        QUIET,
        /** Goes back and forth. */
        REPEATING
    }

    private static final List<Style> STYLES = List.of(
            Style.RARE, Style.REPEATING, Style.GREEDY, Style.QUIET, Style.ANY, Style.RARE, Style.GREEDY, Style.RARE);
    private static final int LONGEST_GAME = 400;
    private static final int MOVES_BEFORE_REPEATING = 10;

    private final Rules rules;
    private final Random random;
    private final Rarity<String> played = new Rarity<>();
    private int games;

    RandomGames(Rules rules, Random random) {
        this.rules = rules;
        this.random = random;
    }

    Played next() {
        Style style = STYLES.get(games++ % STYLES.size());
        ReferenceGame game = new ReferenceGame(rules);
        List<Move> moves = new ArrayList<>();
        while (moves.size() < LONGEST_GAME) {
            List<Move> legal = new ArrayList<>(game.legalMoves());
            if (legal.isEmpty()) {
                break;
            }
            Collections.shuffle(legal, random);
            Position before = game.position();
            Move move = choose(style, before, legal, moves);
            try {
                game.move(move);
            } catch (IllegalMoveException e) {
                throw new IllegalStateException("The reference refuses its own move " + move, e);
            }
            played.count(kind(before, move, game.position()));
            moves.add(move);
        }
        return new Played(game.history(), moves);
    }

    private Move choose(Style style, Position position, List<Move> legal, List<Move> earlier) {
        return switch (style) {
            case ANY -> legal.get(0);
            case RARE ->
                random.nextBoolean()
                        ? legal.get(0)
                        : played.rarest(legal, move -> kind(position, move, rules.after(position, move)));
            case GREEDY -> greedy(position, legal);
            case QUIET -> quiet(position, legal);
            case REPEATING -> repeating(position, legal, earlier);
        };
    }

    private Move greedy(Position position, List<Move> legal) {
        for (Move move : legal) {
            if (position.at(move.to()) != Position.EMPTY) {
                return move;
            }
        }
        return legal.get(0);
    }

    private Move quiet(Position position, List<Move> legal) {
        for (Move move : legal) {
            Position after = rules.after(position, move);
            if (position.at(move.to()) == Position.EMPTY
                    && rules.status(after) == rules.pieces().toMove(after.turn())) {
                return move;
            }
        }
        return legal.get(0);
    }

    private Move repeating(Position position, List<Move> legal, List<Move> earlier) {
        if (earlier.size() >= MOVES_BEFORE_REPEATING) {
            Move own = earlier.get(earlier.size() - 2);
            Move back = new Move(own.to(), own.from());
            if (legal.contains(back)) {
                return back;
            }
        }
        return quiet(position, legal);
    }

    /** What moved, what it took and became, how many cells changed, and whether the turn passed. */
    static String kind(Position before, Move move, Position after) {
        String was = before.letters();
        String is = after.letters();
        int changed = 0;
        for (int cell = 0; cell < was.length(); cell++) {
            changed += was.charAt(cell) == is.charAt(cell) ? 0 : 1;
        }
        return "" + before.at(move.from()) + before.at(move.to()) + after.at(move.to()) + changed + after.turn();
    }
}
