package arbiter.games.xiangqi;

import static arbiter.games.xiangqi.Xiangqi.BOARD;
import static arbiter.games.xiangqi.Xiangqi.PIECES;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Side;
import java.util.stream.IntStream;

/** The course leaves open whether odd boards load, so the cases keep to boards that could arise in play. */
final class XiangqiPlacement {
    private XiangqiPlacement() {}

    static boolean reachable(Position position) {
        int red = position.find('g');
        int black = position.find('G');
        if (red == Board.OFF || black == Board.OFF || XiangqiMoves.nextPiece(position, red, 0, 1) == black) {
            return false;
        }
        return IntStream.range(0, BOARD.size()).allMatch(cell -> position.isEmpty(cell) || canStand(position, cell));
    }

    private static boolean canStand(Position position, int cell) {
        char piece = position.at(cell);
        Side side = PIECES.owner(piece);
        int x = BOARD.x(cell);
        int advance = Xiangqi.advance(cell, side);
        return switch (Character.toLowerCase(piece)) {
            case 'g' -> Xiangqi.inPalace(cell, side);
            case 'a' -> Xiangqi.inPalace(cell, side) && (x + advance) % 2 == 1;
            case 'e' -> advance <= 4 && advance % 2 == 0 && (x + advance) % 4 == 2;
            case 's' ->
                advance >= 5
                        || (x % 2 == 0 && advance == 4)
                        || (x % 2 == 0 && advance == 3 && position.at(BOARD.step(cell, 0, side.forward())) != piece);
            default -> true;
        };
    }
}
