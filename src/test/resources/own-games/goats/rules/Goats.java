import arbiter.api.*;
import arbiter.game.*;
import java.util.*;

/** Names no rules. A turn places a wall or moves the goat one square; a goat wins on the far rank, or if the other side is stuck. */
public class Goats implements Rules {
    static final Board BOARD = Board.squares(5, 5);
    static final PieceKind WALL = new PieceKind("wall", "Xx");
    static final PieceKind GOAT = new PieceKind("goat", "Gg");
    static final Pieces PIECES = new Pieces(Colour.BLACK, Colour.WHITE, Pieces.Look.TILES, List.of(WALL, GOAT));

    public Board board() {
        return BOARD;
    }

    public Pieces pieces() {
        return PIECES;
    }

    public Position opening() {
        return Position.empty(BOARD, Side.FIRST).with(BOARD.cell("c1"), 'G').with(BOARD.cell("c5"), 'g');
    }

    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        int goat = position.find(GOAT.letter(position.turn()));
        for (int cell = 0; cell < BOARD.size() && goat != Board.OFF; cell++) {
            if (!position.isEmpty(cell)) continue;
            moves.add(new LegalMove(Move.place(BOARD.square(cell))));
            int across = Math.abs(BOARD.x(cell) - BOARD.x(goat));
            int along = Math.abs(BOARD.y(cell) - BOARD.y(goat));
            if (across <= 1 && along <= 1) moves.add(new LegalMove(new Move(BOARD.square(goat), BOARD.square(cell))));
        }
        return moves;
    }

    public Position after(Position position, Move move) {
        return move.from().equals(move.to())
                ? position.with(move.to(), WALL.letter(position.turn())).with(position.turn().other())
                : position.moved(BOARD.cell(move.from()), BOARD.cell(move.to()));
    }

    public Status status(Position position) {
        for (Side side : Side.values()) {
            int goat = position.find(GOAT.letter(side));
            if (goat != Board.OFF && BOARD.y(goat) == (side == Side.FIRST ? 4 : 0)) return PIECES.win(side);
        }
        return moves(position).isEmpty() ? PIECES.win(position.turn().other()) : PIECES.toMove(position.turn());
    }
}
