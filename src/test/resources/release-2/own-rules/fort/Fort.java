import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Drawing;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pieces step forwards, straight or aslant, and take only aslant. A rider may also leap two squares straight ahead to an
 * empty one. Nothing enters the pond. Reaching the far rank wins, and a side with no move loses.
 */
public class Fort implements Rules {
    private static final Square POND = Square.parse("c3");
    private static final Board BOARD = Board.squares(5, 5)
            .with(new Drawing(
                    List.of(),
                    List.of(new Drawing.Line(0, 2, 4, 2)),
                    Optional.empty(),
                    Map.of(POND, new Drawing.Terrain(0x6FB1D8, '~', "pond"))));
    private static final PieceKind RIDER = new PieceKind("rider", "rR", 300, "骑骑", "");
    private static final Pieces PIECES =
            new Pieces(Colour.RED, Colour.BLACK, Pieces.Look.TILES, List.of(new PieceKind("guard", "gG"), RIDER));

    @Override
    public Board board() {
        return BOARD;
    }

    @Override
    public Pieces pieces() {
        return PIECES;
    }

    @Override
    public Position opening() {
        return Position.of(BOARD, "RGGGR" + ".".repeat(15) + "rgggr", Side.FIRST);
    }

    @Override
    public List<LegalMove> moves(Position position) {
        List<LegalMove> moves = new ArrayList<>();
        Side side = position.turn();
        for (int from = 0; from < BOARD.size(); from++) {
            if (!PIECES.owns(side, position.at(from))) {
                continue;
            }
            for (int aside = -1; aside <= 1; aside++) {
                int to = BOARD.step(from, aside, side.forward());
                if (isLand(to) && position.isEmpty(to)) {
                    moves.add(new LegalMove(move(from, to)));
                } else if (isLand(to) && aside != 0 && PIECES.owns(side.other(), position.at(to))) {
                    moves.add(new LegalMove(move(from, to), "capture"));
                }
            }
            int far = BOARD.step(from, 0, 2 * side.forward());
            if (RIDER.is(position.at(from)) && isLand(far) && position.isEmpty(far)) {
                moves.add(new LegalMove(move(from, far), "leap"));
            }
        }
        return moves;
    }

    private static boolean isLand(int cell) {
        return cell != Board.OFF && BOARD.terrain(cell).isEmpty();
    }

    private static Move move(int from, int to) {
        return new Move(BOARD.square(from), BOARD.square(to));
    }

    @Override
    public Position after(Position position, Move move) {
        return position.moved(BOARD.cell(move.from()), BOARD.cell(move.to()));
    }

    @Override
    public Status status(Position position) {
        for (Side side : Side.values()) {
            int far = side == Side.FIRST ? 5 : 1;
            if (BOARD.squares().stream().anyMatch(at -> at.rank() == far && PIECES.owns(side, position.at(at)))) {
                return PIECES.win(side);
            }
        }
        return moves(position).isEmpty() ? PIECES.win(position.turn().other()) : PIECES.toMove(position.turn());
    }

    @Override
    public Optional<MoveError> refusal(Position position, Move move) {
        return Rules.super
                .refusal(position, move)
                .map(error -> error == MoveError.INVALID_MOVE_PATTERN && move.to().equals(POND)
                        ? MoveError.INVALID_TO_POSITION
                        : error);
    }

    @Override
    public Optional<Message> reason(Position position, Move move) {
        return move.to().equals(POND) ? Optional.of(Message.verbatim("Nothing enters the pond.")) : Optional.empty();
    }
}
