package arbiter.game.sample;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import java.util.List;
import java.util.Optional;

/**
 * Rules that stop a search after so much work. Work is counted in cells looked at, and not by the clock, so that every
 * machine finds the same. It answers only what a search asks. For one thread.
 */
public final class CountedRules implements Rules {
    /** The work that was allowed is done. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int LOOKS_TO_LIST_MOVES = 16;

    private final Rules rules;
    private long left;

    public CountedRules(Rules rules, long work) {
        this.rules = rules;
        left = work;
    }

    private void look(int times) {
        left -= (long) times * board().size();
        if (left < 0) {
            throw new Spent();
        }
    }

    @Override
    public List<LegalMove> moves(Position position) {
        look(LOOKS_TO_LIST_MOVES);
        return rules.moves(position);
    }

    @Override
    public boolean plausible(Position position) {
        look(LOOKS_TO_LIST_MOVES);
        return rules.plausible(position);
    }

    @Override
    public Status status(Position position) {
        look(1);
        return rules.status(position);
    }

    @Override
    public Position after(Position position, Move move) {
        return rules.after(position, move);
    }

    @Override
    public Board board() {
        return rules.board();
    }

    @Override
    public Position opening() {
        return rules.opening();
    }

    @Override
    public Pieces pieces() {
        return rules.pieces();
    }

    @Override
    public Optional<Square> checked(Position position) {
        return rules.checked(position);
    }

    @Override
    public boolean hasCheck() {
        return rules.hasCheck();
    }
}
