package arbiter.games.chess;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.Side;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * All that sets one kind of chess apart from another.
 *
 * @param steps how the pieces move on this board
 * @param pawnCapture the step of a white pawn that captures to the right
 * @param longestPawnMove how many cells a pawn of the side may advance from a cell
 * @param stalemateScores whether giving stalemate earns three quarters of a point, though the status is a draw
 * @param opening the opening position as FEN
 */
record ChessVariant(
        String name,
        Board board,
        Steps steps,
        Step pawnCapture,
        PawnRun longestPawnMove,
        List<Castling> castlings,
        boolean stalemateScores,
        String opening) {
    public record Step(int dx, int dy) {
        /** The steps given as dx, dy, dx, dy and so on, in every combination of signs. */
        static List<Step> mirrored(int... pairs) {
            Set<Step> steps = new LinkedHashSet<>();
            for (int i = 0; i < pairs.length; i += 2) {
                for (int signs = 0; signs < 4; signs++) {
                    steps.add(
                            new Step(signs < 2 ? pairs[i] : -pairs[i], signs % 2 == 0 ? pairs[i + 1] : -pairs[i + 1]));
                }
            }
            return List.copyOf(steps);
        }
    }

    /** @param cellHeight how much y grows from one cell of a file to the next */
    public record Steps(List<Step> rook, List<Step> bishop, List<Step> knight, int cellHeight) {
        static final Steps SQUARE =
                new Steps(Step.mirrored(0, 1, 1, 0), Step.mirrored(1, 1), Step.mirrored(1, 2, 2, 1), 1);
        static final Steps HEXAGONAL =
                new Steps(Step.mirrored(0, 2, 1, 1), Step.mirrored(2, 0, 1, 3), Step.mirrored(1, 5, 2, 4, 3, 1), 2);
    }

    @FunctionalInterface
    public interface PawnRun {
        int from(Square square, Side side);
    }

    /**
     * One way to castle.
     *
     * @param right its letter in FEN; a capital for White
     * @param between the cells from beside the king to beside the rook
     */
    public record Castling(char right, int king, int kingTo, int rook, int rookTo, List<Integer> between) {
        static Castling of(Board board, char right, String kingMove, String rookMove) {
            int king = board.cell(Move.parse(kingMove).from());
            int rook = board.cell(Move.parse(rookMove).from());
            int distance = Math.abs(board.x(rook) - board.x(king));
            int dx = (board.x(rook) - board.x(king)) / distance;
            int dy = (board.y(rook) - board.y(king)) / distance;
            return new Castling(
                    right,
                    king,
                    board.cell(Move.parse(kingMove).to()),
                    rook,
                    board.cell(Move.parse(rookMove).to()),
                    IntStream.range(1, distance)
                            .mapToObj(i -> board.step(king, dx * i, dy * i))
                            .toList());
        }

        public Side side() {
            return Character.isUpperCase(right) ? Side.FIRST : Side.SECOND;
        }
    }

    /** Whether a pawn of the side promotes on the cell. */
    public boolean promotes(int cell, Side side) {
        return ahead(cell, side) == Board.OFF;
    }

    public int ahead(int cell, Side side) {
        return board.step(cell, 0, side.forward() * steps.cellHeight());
    }
}
