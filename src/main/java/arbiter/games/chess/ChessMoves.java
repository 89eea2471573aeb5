package arbiter.games.chess;

import static arbiter.game.Board.OFF;
import static arbiter.games.chess.Chess.PIECES;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.Plies;
import arbiter.games.chess.ChessVariant.Castling;
import arbiter.games.chess.ChessVariant.Step;
import java.util.List;

/** How the chess pieces move and attack on one variant's board. */
final class ChessMoves {
    private final ChessVariant variant;
    private final Board board;

    ChessMoves(ChessVariant variant) {
        this.variant = variant;
        board = variant.board();
    }

    void reach(Position position, int from, Plies out) {
        char kind = Character.toLowerCase(position.at(from));
        if (kind == 'p') {
            pawn(position, from, out);
        } else if (kind == 'n') {
            go(position, from, variant.steps().knight(), false, out);
        } else {
            go(position, from, kind == 'b' ? List.of() : variant.steps().rook(), kind != 'k', out);
            go(position, from, kind == 'r' ? List.of() : variant.steps().bishop(), kind != 'k', out);
        }
        if (kind == 'k') {
            for (Castling castling : variant.castlings()) {
                if (castling.king() == from && mayCastle(position, castling)) {
                    out.add(from, castling.kingTo());
                }
            }
        }
    }

    private void go(Position position, int from, List<Step> steps, boolean slides, Plies out) {
        Side side = PIECES.owner(position.at(from));
        for (Step step : steps) {
            int to = board.step(from, step.dx(), step.dy());
            while (to != OFF && !PIECES.owns(side, position.at(to))) {
                out.add(from, to);
                to = slides && position.isEmpty(to) ? board.step(to, step.dx(), step.dy()) : OFF;
            }
        }
    }

    private void pawn(Position position, int from, Plies out) {
        Side side = PIECES.owner(position.at(from));
        int to = from;
        for (int left = variant.longestPawnMove().from(board.square(from), side); left > 0; left--) {
            to = variant.ahead(to, side);
            if (to == OFF || !position.isEmpty(to)) {
                break;
            }
            pawnArrives(from, to, side, out);
        }
        for (int dx = -1; dx <= 1; dx += 2) {
            to = board.step(from, dx, variant.pawnCapture().dy() * side.forward());
            boolean enPassant =
                    side == position.turn() && ChessMemory.of(position).passed().contains(to);
            if (to != OFF && (enPassant || PIECES.owns(side.other(), position.at(to)))) {
                pawnArrives(from, to, side, out);
            }
        }
    }

    private void pawnArrives(int from, int to, Side side, Plies out) {
        for (char promotion : (variant.promotes(to, side) ? "qrbn" : ".").toCharArray()) {
            out.add(Plies.of(from, to, promotion));
        }
    }

    /** The cell of the pawn that may be taken en passant. */
    int passer(Position position) {
        List<Integer> passed = ChessMemory.of(position).passed();
        return variant.ahead(passed.get(passed.size() - 1), position.turn().other());
    }

    /** The king's last cell is not looked at: like any move, castling is refused if it ends in check. */
    private boolean mayCastle(Position position, Castling castling) {
        Side enemy = castling.side().other();
        List<Integer> between = castling.between();
        return ChessMemory.of(position).castling().indexOf(castling.right()) >= 0
                && between.stream().allMatch(position::isEmpty)
                && !attacks(position, castling.king(), enemy)
                && between.subList(0, between.indexOf(castling.kingTo())).stream()
                        .noneMatch(cell -> attacks(position, cell, enemy));
    }

    boolean attacks(Position position, int target, Side by) {
        for (int dx = -1; dx <= 1; dx += 2) {
            if (holds(position, board.step(target, dx, -variant.pawnCapture().dy() * by.forward()), 'p', by)) {
                return true;
            }
        }
        for (Step step : variant.steps().knight()) {
            if (holds(position, board.step(target, step.dx(), step.dy()), 'n', by)) {
                return true;
            }
        }
        return attacksAlong(position, target, variant.steps().rook(), 'r', by)
                || attacksAlong(position, target, variant.steps().bishop(), 'b', by);
    }

    private boolean attacksAlong(Position position, int target, List<Step> steps, char slider, Side by) {
        for (Step step : steps) {
            int cell = board.step(target, step.dx(), step.dy());
            if (holds(position, cell, 'k', by)) {
                return true;
            }
            while (cell != OFF && position.isEmpty(cell)) {
                cell = board.step(cell, step.dx(), step.dy());
            }
            if (holds(position, cell, slider, by) || holds(position, cell, 'q', by)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(Position position, int cell, char kind, Side side) {
        return cell != OFF && position.at(cell) == PIECES.letter(kind, side);
    }
}
