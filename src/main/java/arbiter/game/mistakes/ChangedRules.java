package arbiter.game.mistakes;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Example;
import arbiter.game.FileFormat;
import arbiter.game.LegalMove;
import arbiter.game.Level;
import arbiter.game.Notation;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import arbiter.io.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Any rules, from another opening position or with some of their named rules switched. */
record ChangedRules(Rules inner, Pieces pieces, Position opening, List<Rule> switched) implements Rules {
    static Rules starting(Rules rules, Position opening) {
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
                : new ChangedRules(rules, rules.pieces(), opening, List.of());
    }

    @Override
    public Board board() {
        return inner.board();
    }

    @Override
    public List<LegalMove> moves(Position position) {
        return inner.moves(switched(position));
    }

    @Override
    public Position after(Position position, Move move) {
        return inner.after(switched(position), move).switchedAs(position);
    }

    @Override
    public Status status(Position position) {
        return inner.status(switched(position));
    }

    @Override
    public Status status(List<Position> history) {
        return inner.status(history.stream().map(this::switched).toList());
    }

    @Override
    public String name() {
        return inner.name();
    }

    @Override
    public boolean allowsAnAgreedDraw() {
        return inner.allowsAnAgreedDraw();
    }

    @Override
    public OptionalDouble evaluation(Position position) {
        return inner.evaluation(switched(position));
    }

    @Override
    public FileFormat files() {
        return inner.files();
    }

    @Override
    public Optional<MoveError> refusal(Position position, Move move) {
        return inner.refusal(switched(position), move);
    }

    @Override
    public Optional<Message> reason(Position position, Move move) {
        return inner.reason(switched(position), move);
    }

    @Override
    public boolean places() {
        return inner.places();
    }

    @Override
    public boolean plausible(Position position) {
        return inner.plausible(switched(position));
    }

    @Override
    public Optional<Square> checked(Position position) {
        return inner.checked(switched(position));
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
        return inner.ending(switched(position));
    }

    @Override
    public Optional<Move> choose(List<Position> history, Level level, long seed, Duration time) {
        return switched.isEmpty()
                ? inner.choose(history, level, seed, time)
                : Rules.super.choose(history, level, seed, time);
    }

    @Override
    public String family() {
        return inner.family();
    }

    @Override
    public List<Rule> rules() {
        return inner.rules().stream().filter(rule -> !switched.contains(rule)).toList();
    }

    @Override
    public List<Example> examples() {
        return inner.examples();
    }

    @Override
    public boolean ordersErrors() {
        return inner.ordersErrors();
    }

    @Override
    public boolean hasPass() {
        return inner.hasPass();
    }

    static Rules showing(Rules rules, Pieces pieces) {
        return new ChangedRules(rules, pieces, rules.opening(), List.of());
    }

    static Rules switching(Rules rules, Rule rule) {
        return new ChangedRules(rules, rules.pieces(), rules.opening(), List.of(rule));
    }

    private Position switched(Position position) {
        Position changed = position;
        for (Rule rule : switched) {
            changed = changed.switching(rule);
        }
        return changed;
    }
}
