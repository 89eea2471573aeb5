package arbiter.mistakes;

import arbiter.rules.Chess;
import arbiter.rules.ChessVariant.Castling;
import arbiter.rules.Position;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Wrong rules for the chess pieces, on any board. */
final class ChessMistakes {
    private ChessMistakes() {}

    static void addTo(Catalogue all, Chess rules) {
        pieces(all);
        pawns(all, rules);
        if (!rules.endsByCapture()) {
            enPassant(all, rules);
        }
        if (!rules.variant().castlings().isEmpty()) {
            castling(all, rules);
        }
    }

    private static void pieces(Catalogue all) {
        all.allow("rook-jumps", "Your rook passes through pieces in its way.", "你的车可以越过挡路的棋子。", m -> m.fits('r'));
        all.allow(
                "rook-diagonal",
                "Your rook can move like a bishop.",
                "你的车可以像象一样斜走。",
                m -> m.between().isEmpty() && m.fits('b'));
        all.allow("bishop-jumps", "Your bishop passes through pieces in its way.", "你的象可以越过挡路的棋子。", m -> m.fits('b'));
        all.forbid("bishop-never-retreats", "Your bishop cannot move backwards.", "你的象不能后退。", m -> m.forward() < 0);
        all.allow("queen-jumps", "Your queen passes through pieces in its way.", "你的后可以越过挡路的棋子。", m -> m.fits('q'));
        all.allow("queen-like-knight", "Your queen can jump like a knight.", "你的后可以像马一样跳。", m -> m.fits('n'));
        all.forbid("queen-no-diagonals", "Your queen lacks the bishop's moves.", "你的后不能斜走。", m -> m.fits('b'));
        all.forbid(
                "knight-no-wide-jump",
                "Your knight lacks the jumps that go mostly sideways.",
                "你的马缺少横向的跳法。",
                m -> Math.abs(m.dx()) > Math.abs(m.dy()));
        all.forbid(
                "knight-blocked",
                "Your knight is blocked by the piece in front of it; a knight jumps.",
                "你的马会被前面的棋子挡住；国际象棋的马可以跳过棋子。",
                m -> m.beside(0, Integer.signum(m.dy()) * cellHeight(m)) != '.');
        all.allow(
                "king-two-steps",
                "Your king can move two cells along a file.",
                "你的王一次可以直走两格。",
                m -> m.is(0, 2 * cellHeight(m)));
        all.forbid("king-no-diagonals", "Your king cannot step diagonally.", "你的王不能斜走。", m -> m.fits('b'));
    }

    private static int cellHeight(Stride move) {
        return ((Chess) move.rules()).variant().steps().cellHeight();
    }

    private static void pawns(Catalogue all, Chess rules) {
        int cell = rules.variant().steps().cellHeight();
        int diagonal = rules.variant().pawnCapture().dy();
        all.allow(
                "pawn-captures-ahead",
                "Your pawn captures straight ahead.",
                "你的兵可以向正前方吃子。",
                m -> m.dx() == 0 && m.forward() == cell);
        all.allow(
                "pawn-diagonal-to-empty",
                "Your pawn makes its capturing move onto an empty cell.",
                "你的兵不吃子时也能斜走。",
                m -> m.is(1, diagonal) && m.forward() > 0);
        all.allow(
                "pawn-retreats",
                "Your pawn can move backwards.",
                "你的兵可以后退。",
                m -> m.dx() == 0 && m.forward() == -cell && !m.captures());
        all.allow(
                "pawn-long-move-anywhere",
                "Your pawn can advance two cells from anywhere.",
                "你的兵在任何位置都能前进两格。",
                m -> m.dx() == 0
                        && m.forward() == 2 * cell
                        && !m.captures()
                        && m.between().isEmpty());
        all.allow(
                "pawn-jumps",
                "Your pawn's long first move passes through a piece.",
                "你的兵第一步走多格时可以越过棋子。",
                m -> m.dx() == 0 && !m.captures() && m.fits('p'));
        all.forbid(
                "pawn-no-long-move",
                "Your pawn lacks its long first move.",
                "你的兵第一步不能走多格。",
                m -> m.dx() == 0 && m.forward() > cell);
        BiFunction<Stride, Position, Boolean> promoted =
                (m, after) -> after.at(m.to()) != m.position().at(m.from());
        all.vary(
                "pawn-never-promotes",
                "pawn",
                "Your pawn stays a pawn on the last rank.",
                "你的兵到达底线后没有升变。",
                VariedRules.afterwards(
                        rules, (m, after) -> after.with(m.to(), m.position().at(m.from()))));
        all.vary(
                "pawn-always-queen",
                "pawn",
                "Your pawn always becomes a queen, whatever the move asks for.",
                "你的兵总是升变为后，没有使用走法中指定的棋子。",
                VariedRules.afterwards(
                        rules,
                        (m, after) -> promoted.apply(m, after)
                                ? after.with(m.to(), rules.army().letter('q', m.side()))
                                : after));
    }

    private static void enPassant(Catalogue all, Chess rules) {
        Predicate<Stride> enPassant =
                m -> Character.toLowerCase(m.position().at(m.from())) == 'p' && m.dx() != 0 && !m.captures();
        all.forbid("pawn-no-en-passant", "Your pawn cannot capture en passant.", "你的兵不能吃过路兵。", enPassant);
        all.vary(
                "pawn-en-passant-leaves-pawn",
                "pawn",
                "After a capture en passant, the captured pawn is still on your board.",
                "吃过路兵之后，被吃的兵还留在棋盘上。",
                VariedRules.afterwards(rules, (m, after) -> enPassant.test(m) ? onlyMoved(m, after) : after));
    }

    /** The position in which nothing but the moving piece has changed its place. */
    private static Position onlyMoved(Stride move, Position after) {
        Position before = move.position();
        return before.with(move.to(), before.at(move.from()))
                .with(move.from(), '.')
                .with(after.turn())
                .with(after.memory());
    }

    private static void castling(Catalogue all, Chess rules) {
        Function<Stride, Optional<Castling>> castling = m -> rules.variant().castlings().stream()
                .filter(way -> way.king() == m.from()
                        && way.kingTo() == m.to()
                        && m.position().at(m.from()) == rules.army().king(way.side()))
                .findFirst();
        all.forbid(
                "king-never-castles",
                "Your king cannot castle.",
                "你的王不能王车易位。",
                m -> castling.apply(m).isPresent());
        all.allow(
                "king-castles-through-check",
                "Your king castles out of check or across an attacked cell.",
                "你的王被将军或经过被攻击的格子时仍然可以易位。",
                m -> castling.apply(m)
                        .filter(way -> m.position().memory().castling().indexOf(way.right()) >= 0
                                && way.between().stream().allMatch(m.position()::isEmpty))
                        .isPresent());
        all.vary(
                "king-keeps-castling-rights",
                "king",
                "Your king still castles after it or the rook has moved.",
                "王或车走动过之后，你的王仍然可以易位。",
                VariedRules.afterwards(
                        rules,
                        (m, after) -> after.with(new Position.Memory(
                                m.position().memory().castling(),
                                after.memory().passed(),
                                after.memory().quietPlies(),
                                after.memory().moveNumber()))));
        all.vary(
                "king-castles-without-rook",
                "king",
                "When your king castles, the rook stays where it was.",
                "王车易位时，你的车没有移动。",
                VariedRules.afterwards(
                        rules, (m, after) -> castling.apply(m).isPresent() ? onlyMoved(m, after) : after));
    }
}
