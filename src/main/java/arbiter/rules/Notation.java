package arbiter.rules;

import arbiter.api.Move;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Names a move for a move list. */
public enum Notation {
    /** As in 炮二平五. */
    CHINESE,
    /** The World Xiangqi Federation's, as in C2=5. */
    WXF;

    /** The chess games have one notation, whichever is chosen: long algebraic. */
    public String of(Rules rules, Position before, Move move) {
        int from = rules.geometry().cell(move.from());
        int to = rules.geometry().cell(move.to());
        char piece = before.at(from);
        if (rules instanceof Xiangqi && rules.army().kind(piece).isPresent()) {
            return xiangqi(before, from, to);
        }
        boolean pawn = Character.toLowerCase(piece) == 'p';
        boolean captures =
                !before.isEmpty(to) || (pawn && move.from().file() != move.to().file());
        return (pawn ? "" : String.valueOf(Character.toUpperCase(piece)))
                + move.from()
                + (captures ? "×" : "–")
                + move.to()
                + (move.promotion() == Position.EMPTY ? "" : "=" + Character.toUpperCase(move.promotion()));
    }

    private String xiangqi(Position before, int from, int to) {
        char piece = before.at(from);
        Side side = Xiangqi.ARMY.owner(piece);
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
        return (this == WXF && twins.size() == 2 ? name + which : which + name) + action;
    }

    private static int file(int cell, Side side) {
        return side == Side.FIRST ? 9 - Xiangqi.BOARD.x(cell) : Xiangqi.BOARD.x(cell) + 1;
    }

    private String numeral(int number, Side side) {
        return pick(side == Side.FIRST ? "〇一二三四五六七八九" : "０１２３４５６７８９", "0123456789", number);
    }

    private String pick(String chinese, String wxf, int index) {
        return String.valueOf((this == CHINESE ? chinese : wxf).charAt(index));
    }
}
