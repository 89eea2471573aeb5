package arbiter.rules;

import arbiter.api.InvalidBoardException;
import arbiter.api.Status;
import arbiter.rules.ChessVariant.Castling;
import arbiter.rules.Position.Memory;
import arbiter.support.Watermark;
import java.util.ArrayList;
import java.util.List;

/** Chess on any {@link ChessVariant}: complete, or as the exercise that ends when a king is captured. */
public final class Chess implements Rules {
    static final String WATERMARK = Watermark.TEXT;
    static final Army ARMY = new Army(
            List.of(
                    new PieceKind('k', "king", "王", 20_000, "♔♚"),
                    new PieceKind('q', "queen", "后", 900, "♕♛"),
                    new PieceKind('r', "rook", "车", 500, "♖♜"),
                    new PieceKind('b', "bishop", "象", 320, "♗♝"),
                    new PieceKind('n', "knight", "马", 310, "♘♞"),
                    new PieceKind('p', "pawn", "兵", 100, "♙♟")),
            true,
            Status.WHITE_TURN,
            Status.WHITE_WINS);

    private final ChessVariant variant;
    private final boolean endsByCapture;
    private final ChessMoves moves;
    private final FenFiles files;
    private final Position opening;

    Chess(ChessVariant variant, boolean endsByCapture) {
        this.variant = variant;
        this.endsByCapture = endsByCapture;
        moves = new ChessMoves(variant);
        files = new FenFiles(variant, !endsByCapture);
        try {
            opening = files.read(variant.opening());
        } catch (InvalidBoardException e) {
            throw new IllegalArgumentException(variant.opening(), e);
        }
    }

    public ChessVariant variant() {
        return variant;
    }

    @Override
    public String name() {
        return variant.name();
    }

    @Override
    public Geometry geometry() {
        return variant.board();
    }

    @Override
    public Army army() {
        return ARMY;
    }

    @Override
    public FileFormat files() {
        return files;
    }

    @Override
    public Position opening() {
        return opening;
    }

    @Override
    public void reach(Position position, int from, Plies out) {
        moves.reach(position, from, out);
    }

    @Override
    public Position after(Position position, int ply) {
        int from = Plies.from(ply);
        int to = Plies.to(ply);
        Side side = position.turn();
        Memory memory = position.memory();
        boolean pawn = Character.toLowerCase(position.at(from)) == 'p';
        byte[] cells = position.cellsAfter(from, to);
        if (Plies.promotion(ply) != Position.EMPTY) {
            cells[to] = (byte) ARMY.letter(Plies.promotion(ply), side);
        }
        boolean straight = geometry().x(from) == geometry().x(to);
        if (pawn && !straight && position.isEmpty(to) && memory.passed().contains(to)) {
            cells[moves.passer(position)] = Position.EMPTY;
        }
        String rights = memory.castling();
        for (Castling castling : variant.castlings()) {
            if (from == castling.king() && to == castling.kingTo() && position.at(from) == ARMY.king(castling.side())) {
                cells[castling.rookTo()] = cells[castling.rook()];
                cells[castling.rook()] = Position.EMPTY;
            }
            if (from == castling.king() || from == castling.rook() || to == castling.rook()) {
                rights = rights.replace(String.valueOf(castling.right()), "");
            }
        }
        return new Position(
                cells,
                side.other(),
                new Memory(
                        rights,
                        pawn && straight && !endsByCapture ? passed(from, to, side) : List.of(),
                        pawn || !position.isEmpty(to) ? 0 : memory.quietPlies() + 1,
                        memory.moveNumber() + side.ordinal()));
    }

    private List<Integer> passed(int from, int to, Side side) {
        List<Integer> passed = new ArrayList<>();
        for (int cell = variant.ahead(from, side);
                cell != to && cell != Geometry.OFF;
                cell = variant.ahead(cell, side)) {
            passed.add(cell);
        }
        return passed;
    }

    @Override
    public boolean attacked(Position position, Side side) {
        int king = position.find(ARMY.king(side));
        return king != Geometry.OFF && moves.attacks(position, king, side.other());
    }

    @Override
    public boolean endsByCapture() {
        return endsByCapture;
    }

    @Override
    public boolean stalemateLoses() {
        return false;
    }

    @Override
    public boolean drawn(List<Position> history) {
        return ChessDraws.drawn(this, history);
    }

    @Override
    public boolean plausible(Position position) {
        try {
            return files.read(files.write(position)).equals(position)
                    && !attacked(position, position.turn().other())
                    && !drawn(List.of(position));
        } catch (InvalidBoardException refused) {
            return false;
        }
    }
}
