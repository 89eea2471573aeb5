package arbiter.games.chess;

import static arbiter.game.Board.OFF;
import static arbiter.games.chess.Chess.PIECES;
import static arbiter.games.chess.ChessRules.BISHOP_BLOCKED;
import static arbiter.games.chess.ChessRules.BISHOP_MOVE;
import static arbiter.games.chess.ChessRules.CASTLING;
import static arbiter.games.chess.ChessRules.CASTLING_EMPTY;
import static arbiter.games.chess.ChessRules.CASTLING_IN_CHECK;
import static arbiter.games.chess.ChessRules.CASTLING_RIGHTS;
import static arbiter.games.chess.ChessRules.CASTLING_THROUGH_CHECK;
import static arbiter.games.chess.ChessRules.EN_PASSANT;
import static arbiter.games.chess.ChessRules.EN_PASSANT_AT_ONCE;
import static arbiter.games.chess.ChessRules.KING_STEP;
import static arbiter.games.chess.ChessRules.KNIGHT_MOVE;
import static arbiter.games.chess.ChessRules.PAWN_BLOCKED;
import static arbiter.games.chess.ChessRules.PAWN_CAPTURE;
import static arbiter.games.chess.ChessRules.PAWN_CAPTURE_ONLY;
import static arbiter.games.chess.ChessRules.PAWN_LONG_MOVE;
import static arbiter.games.chess.ChessRules.PAWN_LONG_ONCE;
import static arbiter.games.chess.ChessRules.PAWN_STEP;
import static arbiter.games.chess.ChessRules.QUEEN_BLOCKED;
import static arbiter.games.chess.ChessRules.QUEEN_MOVE;
import static arbiter.games.chess.ChessRules.ROOK_BLOCKED;
import static arbiter.games.chess.ChessRules.ROOK_MOVE;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rule;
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
        ChessVariant.Steps steps = variant.steps();
        switch (Character.toLowerCase(position.at(from))) {
            case 'p' -> pawn(position, from, out);
            case 'n' -> step(position, from, steps.knight(), KNIGHT_MOVE, out);
            case 'r' -> slide(position, from, steps.rook(), ROOK_MOVE, ROOK_BLOCKED, out);
            case 'b' -> slide(position, from, steps.bishop(), BISHOP_MOVE, BISHOP_BLOCKED, out);
            case 'q' -> {
                slide(position, from, steps.rook(), QUEEN_MOVE, QUEEN_BLOCKED, out);
                slide(position, from, steps.bishop(), QUEEN_MOVE, QUEEN_BLOCKED, out);
            }
            default -> king(position, from, out);
        }
    }

    private void king(Position position, int from, Plies out) {
        step(position, from, variant.steps().rook(), KING_STEP, out);
        step(position, from, variant.steps().bishop(), KING_STEP, out);
        for (Castling castling : variant.castlings()) {
            if (castling.king() == from && mayCastle(position, castling)) {
                out.add(from, castling.kingTo());
            }
        }
    }

    private void step(Position position, int from, List<Step> steps, Rule moves, Plies out) {
        Side side = PIECES.owner(position.at(from));
        for (Step step : steps) {
            int to = board.step(from, step.dx(), step.dy());
            if (to != OFF && !PIECES.owns(side, position.at(to)) && moves.on(position)) {
                out.add(from, to);
            }
        }
    }

    private void slide(Position position, int from, List<Step> steps, Rule moves, Rule blocked, Plies out) {
        Side side = PIECES.owner(position.at(from));
        for (Step step : steps) {
            int to = moves.on(position) ? board.step(from, step.dx(), step.dy()) : OFF;
            while (to != OFF) {
                if (!PIECES.owns(side, position.at(to))) {
                    out.add(from, to);
                }
                to = position.isEmpty(to) || !blocked.on(position) ? board.step(to, step.dx(), step.dy()) : OFF;
            }
        }
    }

    private void pawn(Position position, int from, Plies out) {
        Side side = PIECES.owner(position.at(from));
        int longest =
                Math.max(variant.longestPawnMove().from(board.square(from), side), PAWN_LONG_ONCE.on(position) ? 1 : 2);
        int to = from;
        for (int cells = 1; cells <= longest; cells++) {
            to = variant.ahead(to, side);
            if (to == OFF || (!position.isEmpty(to) && PAWN_BLOCKED.on(position))) {
                break;
            }
            if (!PIECES.owns(side, position.at(to)) && (cells == 1 ? PAWN_STEP : PAWN_LONG_MOVE).on(position)) {
                pawnArrives(from, to, side, out);
            }
        }
        for (int dx = -1; dx <= 1; dx += 2) {
            to = board.step(from, dx, variant.pawnCapture().dy() * side.forward());
            if (to != OFF && mayTakeCapturingStep(position, to, side)) {
                pawnArrives(from, to, side, out);
            }
        }
    }

    private boolean mayTakeCapturingStep(Position position, int to, Side side) {
        if (!position.isEmpty(to)) {
            return PIECES.owns(side.other(), position.at(to)) && PAWN_CAPTURE.on(position);
        }
        return passer(position, to, side) != OFF ? EN_PASSANT.on(position) : !PAWN_CAPTURE_ONLY.on(position);
    }

    private void pawnArrives(int from, int to, Side side, Plies out) {
        for (char promotion : (variant.promotes(to, side) ? "qrbn" : ".").toCharArray()) {
            out.add(Plies.of(from, to, promotion));
        }
    }

    /** The cell of the pawn that a pawn of the side would take en passant by going to an empty cell, or {@link Board#OFF}. */
    int passer(Position position, int to, Side side) {
        List<Integer> passed = ChessMemory.of(position).passed();
        if (side == position.turn() && passed.contains(to)) {
            return variant.ahead(passed.get(passed.size() - 1), side.other());
        }
        if (EN_PASSANT_AT_ONCE.on(position)) {
            return OFF;
        }
        int start = variant.ahead(to, side);
        int pawn = variant.ahead(to, side.other());
        boolean couldHavePassed = start != OFF && variant.longestPawnMove().from(board.square(start), side.other()) > 1;
        return couldHavePassed && holds(position, pawn, 'p', side.other()) ? pawn : OFF;
    }

    /** The king's last cell is not looked at: like any move, castling is refused if it ends in check. */
    private boolean mayCastle(Position position, Castling castling) {
        Side side = castling.side();
        List<Integer> between = castling.between();
        boolean hasRight = CASTLING_RIGHTS.on(position)
                ? ChessMemory.of(position).castling().indexOf(castling.right()) >= 0
                : holds(position, castling.king(), 'k', side) && holds(position, castling.rook(), 'r', side);
        return hasRight
                && side == position.turn()
                && CASTLING.on(position)
                && position.isEmpty(castling.kingTo())
                && (!CASTLING_EMPTY.on(position) || between.stream().allMatch(position::isEmpty))
                && !(CASTLING_IN_CHECK.on(position) && attacks(position, castling.king(), side.other()))
                && !(CASTLING_THROUGH_CHECK.on(position)
                        && between.subList(0, between.indexOf(castling.kingTo())).stream()
                                .anyMatch(cell -> attacks(position, cell, side.other())));
    }

    /** Looks outwards from the cell, which is far cheaper than listing the other side's moves. */
    boolean attacks(Position position, int target, Side by) {
        for (int dx = -1; dx <= 1; dx += 2) {
            if (holds(position, board.step(target, dx, -variant.pawnCapture().dy() * by.forward()), 'p', by)
                    && PAWN_CAPTURE.on(position)) {
                return true;
            }
        }
        if (holds(position, variant.ahead(target, by.other()), 'p', by) && !PAWN_BLOCKED.on(position)) {
            return true;
        }
        for (Step step : variant.steps().knight()) {
            if (holds(position, board.step(target, step.dx(), step.dy()), 'n', by) && KNIGHT_MOVE.on(position)) {
                return true;
            }
        }
        return attacksAlong(position, target, variant.steps().rook(), 'r', by)
                || attacksAlong(position, target, variant.steps().bishop(), 'b', by);
    }

    private boolean attacksAlong(Position position, int target, List<Step> steps, char slider, Side by) {
        for (Step step : steps) {
            int cell = board.step(target, step.dx(), step.dy());
            if (holds(position, cell, 'k', by) && KING_STEP.on(position)) {
                return true;
            }
            boolean blocked = false;
            // Only a switched rule lets a piece attack past another.
            while (cell != OFF && (!blocked || position.isSwitched())) {
                if (!position.isEmpty(cell)) {
                    if ((holds(position, cell, slider, by) || holds(position, cell, 'q', by))
                            && slides(position, cell, blocked)) {
                        return true;
                    }
                    blocked = true;
                }
                cell = board.step(cell, step.dx(), step.dy());
            }
        }
        return false;
    }

    private static boolean slides(Position position, int cell, boolean blocked) {
        return switch (position.at(cell)) {
            case 'r', 'R' -> ROOK_MOVE.on(position) && !(blocked && ROOK_BLOCKED.on(position));
            case 'b', 'B' -> BISHOP_MOVE.on(position) && !(blocked && BISHOP_BLOCKED.on(position));
            default -> QUEEN_MOVE.on(position) && !(blocked && QUEEN_BLOCKED.on(position));
        };
    }

    private static boolean holds(Position position, int cell, char kind, Side side) {
        return cell != OFF && position.at(cell) == PIECES.letter(kind, side);
    }
}
