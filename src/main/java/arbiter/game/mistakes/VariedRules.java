package arbiter.game.mistakes;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Example;
import arbiter.game.FileFormat;
import arbiter.game.Notation;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.io.Message;
import java.util.List;
import java.util.Optional;

/** Chess-like rules, for a subclass to change in one respect. */
class VariedRules implements ChessLike {
    final ChessLike truth;

    VariedRules(ChessLike truth) {
        this.truth = truth;
    }

    @Override
    public String name() {
        return truth.name();
    }

    @Override
    public Board board() {
        return truth.board();
    }

    @Override
    public Pieces pieces() {
        return truth.pieces();
    }

    @Override
    public FileFormat files() {
        return truth.files();
    }

    @Override
    public Position opening() {
        return truth.opening();
    }

    @Override
    public void reach(Position position, int from, Plies out) {
        truth.reach(position, from, out);
    }

    @Override
    public Position after(Position position, int ply) {
        return truth.after(position, ply);
    }

    @Override
    public boolean attacked(Position position, Side side) {
        return truth.attacked(position, side);
    }

    @Override
    public boolean endsByCapture() {
        return truth.endsByCapture();
    }

    @Override
    public boolean stalemateLoses() {
        return truth.stalemateLoses();
    }

    @Override
    public boolean drawn(List<Position> history) {
        return truth.drawn(history);
    }

    @Override
    public boolean plausible(Position position) {
        return truth.plausible(position);
    }

    /** Whether a board file can hold the position, and the side that has moved is safe. */
    final boolean loadsQuietly(Position position) {
        try {
            return files().read(files().write(position)).equals(position)
                    && !attacked(position, position.turn().other())
                    && !drawn(List.of(position));
        } catch (InvalidBoardException refused) {
            return false;
        }
    }

    @Override
    public String zone(int cell, Side side) {
        return truth.zone(cell, side);
    }

    @Override
    public List<Rule> rules() {
        return truth.rules();
    }

    @Override
    public List<Example> examples() {
        return truth.examples();
    }

    @Override
    public Optional<Message> ending(Position position) {
        return truth.ending(position);
    }

    @Override
    public String moveName(Position before, Move move, Notation notation) {
        return truth.moveName(before, move, notation);
    }

    @Override
    public long rightsKey(Position position) {
        return truth.rightsKey(position);
    }

    @Override
    public Optional<Position> passing(Position position) {
        return truth.passing(position);
    }

    /** The search is not varied. */
    @Override
    public double placement(PieceKind kind, double advance, double across, double central) {
        return truth.placement(kind, advance, across, central);
    }

    @Override
    public String family() {
        return truth.family();
    }

    @Override
    public Rule checkRule() {
        return truth.checkRule();
    }

    @Override
    public Rule endingRule(boolean inCheck) {
        return truth.endingRule(inCheck);
    }
}
