package arbiter.game.mistakes;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.FileFormat;
import arbiter.game.LegalMove;
import arbiter.game.Level;
import arbiter.game.Notation;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import arbiter.io.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Any rules, from another opening position. */
record OtherOpening(Rules inner, Position opening) implements Rules {
    static Rules of(Rules rules, Position opening) {
        return rules instanceof ChessLike game
                ? new VariedRules(game) {
                    private final boolean usual = truth.plausible(opening);

                    @Override
                    public Position opening() {
                        return opening;
                    }

                    @Override
                    public boolean plausible(Position position) {
                        return usual ? truth.plausible(position) : loadsQuietly(position);
                    }
                }
                : new OtherOpening(rules, opening);
    }

    @Override
    public Board board() {
        return inner.board();
    }

    @Override
    public List<LegalMove> moves(Position position) {
        return inner.moves(position);
    }

    @Override
    public Position after(Position position, Move move) {
        return inner.after(position, move);
    }

    @Override
    public Status status(Position position) {
        return inner.status(position);
    }

    @Override
    public Status status(List<Position> history) {
        return inner.status(history);
    }

    @Override
    public String name() {
        return inner.name();
    }

    @Override
    public Pieces pieces() {
        return inner.pieces();
    }

    @Override
    public FileFormat files() {
        return inner.files();
    }

    @Override
    public Optional<MoveError> refusal(Position position, Move move) {
        return inner.refusal(position, move);
    }

    @Override
    public Optional<Message> reason(Position position, Move move) {
        return inner.reason(position, move);
    }

    @Override
    public boolean places() {
        return inner.places();
    }

    @Override
    public boolean plausible(Position position) {
        return inner.plausible(position);
    }

    @Override
    public Optional<Square> checked(Position position) {
        return inner.checked(position);
    }

    @Override
    public boolean hasCheck() {
        return inner.hasCheck();
    }

    @Override
    public String moveName(Position before, Move move, Notation notation) {
        return inner.moveName(before, move, notation);
    }

    @Override
    public Optional<Message> ending(Position position) {
        return inner.ending(position);
    }

    @Override
    public Optional<Move> choose(List<Position> history, Level level, long seed, Duration time) {
        return inner.choose(history, level, seed, time);
    }

    @Override
    public String family() {
        return inner.family();
    }
}
