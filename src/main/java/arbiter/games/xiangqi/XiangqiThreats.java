package arbiter.games.xiangqi;

import static arbiter.game.Board.OFF;
import static arbiter.games.xiangqi.Xiangqi.BOARD;
import static arbiter.games.xiangqi.Xiangqi.PIECES;

import arbiter.game.Position;
import arbiter.game.Side;

/** Finds an attack on a general by looking outwards from it, which is far cheaper than listing the enemy's moves. */
final class XiangqiThreats {
    private XiangqiThreats() {}

    static boolean against(Position position, int general, Side side) {
        Side enemy = side.other();
        for (int[] step : XiangqiMoves.STRAIGHT) {
            int first = XiangqiMoves.nextPiece(position, general, step[0], step[1]);
            if (holds(position, first, 'c', enemy) || holds(position, first, 'g', enemy)) {
                return true;
            }
            if (first != OFF
                    && holds(position, XiangqiMoves.nextPiece(position, first, step[0], step[1]), 'n', enemy)) {
                return true;
            }
        }
        // A horse that attacks the general has its leg on a point diagonally next to it.
        for (int[] step : XiangqiMoves.DIAGONAL) {
            int leg = BOARD.step(general, step[0], step[1]);
            if (leg != OFF
                    && position.isEmpty(leg)
                    && (holds(position, BOARD.step(leg, step[0], 0), 'h', enemy)
                            || holds(position, BOARD.step(leg, 0, step[1]), 'h', enemy))) {
                return true;
            }
        }
        return holds(position, BOARD.step(general, 0, side.forward()), 's', enemy)
                || holds(position, BOARD.step(general, 1, 0), 's', enemy)
                || holds(position, BOARD.step(general, -1, 0), 's', enemy);
    }

    private static boolean holds(Position position, int cell, char kind, Side side) {
        return cell != OFF && position.at(cell) == PIECES.letter(kind, side);
    }
}
