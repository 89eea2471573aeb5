package arbiter.games.xiangqi;

import arbiter.game.Notation;
import arbiter.game.Position;
import arbiter.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Names a move in Chinese, or as the World Xiangqi Federation does. */
record XiangqiNotation(Notation notation) {
    String of(Position before, int from, int to) {
        char piece = before.at(from);
        Side side = Xiangqi.PIECES.owner(piece);
        int kind = "gaehcns".indexOf(Character.toLowerCase(piece));
        int forward = Xiangqi.advance(to, side) - Xiangqi.advance(from, side);
        boolean alongFile = Xiangqi.BOARD.x(from) == Xiangqi.BOARD.x(to);
        String name = pick(side == Side.FIRST ? "帅仕相马车炮兵" : "将士象马车炮卒", "KAEHRCP", kind);
        String action = pick("退平进", "-=+", Integer.signum(forward) + 1)
                + numeral(alongFile ? Math.abs(forward) : file(to, side), side);
        List<Integer> twins = IntStream.range(0, Xiangqi.BOARD.size())
                .filter(cell -> before.at(cell) == piece && Xiangqi.BOARD.x(cell) == Xiangqi.BOARD.x(from))
                .boxed()
                .sorted(Comparator.comparingInt(cell -> -Xiangqi.advance(cell, side)))
                .toList();
        // Of two advisors or elephants on a file only one can advance, so the file is enough.
        if (twins.size() == 1 || "ae".indexOf(Character.toLowerCase(piece)) >= 0) {
            return name + numeral(file(from, side), side) + action;
        }
        int place = twins.indexOf(from);
        String which = twins.size() == 2
                ? pick("前后", "+-", place)
                : twins.size() == 3 ? pick("前中后", "123", place) : pick("一二三四五六七八九十", "1234567890", place);
        return (notation == Notation.WXF && twins.size() == 2 ? name + which : which + name) + action;
    }

    private static int file(int cell, Side side) {
        return side == Side.FIRST ? 9 - Xiangqi.BOARD.x(cell) : Xiangqi.BOARD.x(cell) + 1;
    }

    private String numeral(int number, Side side) {
        return pick(side == Side.FIRST ? "〇一二三四五六七八九" : "０１２３４５６７８９", "0123456789", number);
    }

    private String pick(String chinese, String wxf, int index) {
        return String.valueOf((notation == Notation.CHINESE ? chinese : wxf).charAt(index));
    }
}
