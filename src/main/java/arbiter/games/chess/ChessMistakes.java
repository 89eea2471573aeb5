package arbiter.games.chess;

import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.mistakes.MoveShape;
import arbiter.game.mistakes.PieceMistakes;
import arbiter.games.chess.ChessVariant.Castling;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Wrong rules for the chess pieces, on any board. */
final class ChessMistakes {
    private ChessMistakes() {}

    static void addTo(PieceMistakes all, Chess rules) {
        pieces(all);
        pawns(all, rules);
        if (!rules.endsByCapture()) {
            enPassant(all);
        }
        if (!rules.variant().castlings().isEmpty()) {
            castling(all, rules);
        }
    }

    private static void pieces(PieceMistakes all) {
        all.allow("rook-jumps", m -> m.fits('r'));
        all.allow("rook-diagonal", m -> m.between().isEmpty() && m.fits('b'));
        all.allow("bishop-jumps", m -> m.fits('b'));
        all.forbid("bishop-never-retreats", m -> m.forward() < 0);
        all.allow("queen-jumps", m -> m.fits('q'));
        all.allow("queen-like-knight", m -> m.fits('n'));
        all.forbid("queen-no-diagonals", m -> m.fits('b'));
        all.forbid("knight-no-wide-jump", m -> Math.abs(m.dx()) > Math.abs(m.dy()));
        all.forbid("knight-blocked", m -> m.beside(0, Integer.signum(m.dy()) * cellHeight(m)) != '.');
        all.allow("king-two-steps", m -> m.is(0, 2 * cellHeight(m)));
        all.forbid("king-no-diagonals", m -> m.fits('b'));
    }

    private static int cellHeight(MoveShape move) {
        return move.rules().board().style() == Board.Style.HEXAGONS ? 2 : 1;
    }

    private static void pawns(PieceMistakes all, Chess rules) {
        int cell = rules.variant().steps().cellHeight();
        int diagonal = rules.variant().pawnCapture().dy();
        all.allow("pawn-captures-ahead", m -> m.dx() == 0 && m.forward() == cell);
        all.allow("pawn-diagonal-to-empty", m -> m.is(1, diagonal) && m.forward() > 0);
        all.allow("pawn-retreats", m -> m.dx() == 0 && m.forward() == -cell && !m.captures());
        all.allow(
                "pawn-long-move-anywhere",
                m -> m.dx() == 0
                        && m.forward() == 2 * cell
                        && !m.captures()
                        && m.between().isEmpty());
        all.allow("pawn-jumps", m -> m.dx() == 0 && !m.captures() && m.fits('p'));
        all.forbid("pawn-no-long-move", m -> m.dx() == 0 && m.forward() > cell);
        BiFunction<MoveShape, Position, Boolean> promoted =
                (m, after) -> after.at(m.to()) != m.position().at(m.from());
        all.afterwards(
                "pawn-never-promotes",
                "pawn",
                (m, after) -> after.with(m.to(), m.position().at(m.from())));
        all.afterwards(
                "pawn-always-queen",
                "pawn",
                (m, after) -> promoted.apply(m, after)
                        ? after.with(m.to(), rules.pieces().letter('q', m.side()))
                        : after);
    }

    private static void enPassant(PieceMistakes all) {
        Predicate<MoveShape> enPassant =
                m -> Character.toLowerCase(m.position().at(m.from())) == 'p' && m.dx() != 0 && !m.captures();
        all.forbid("pawn-no-en-passant", enPassant);
        all.afterwards(
                "pawn-en-passant-leaves-pawn", "pawn", (m, after) -> enPassant.test(m) ? onlyMoved(m, after) : after);
    }

    /** The position in which nothing but the moving piece has changed its place. */
    private static Position onlyMoved(MoveShape move, Position after) {
        Position before = move.position();
        return before.with(move.to(), before.at(move.from()))
                .with(move.from(), '.')
                .with(after.turn())
                .remembering(ChessMemory.of(after));
    }

    private static void castling(PieceMistakes all, Chess rules) {
        Function<MoveShape, Optional<Castling>> castling = m -> rules.variant().castlings().stream()
                .filter(way -> way.king() == m.from()
                        && way.kingTo() == m.to()
                        && m.position().at(m.from()) == rules.king(way.side()))
                .findFirst();
        all.forbid("king-never-castles", m -> castling.apply(m).isPresent());
        all.allow(
                "king-castles-out-of-check",
                m -> castling.apply(m).isPresent()
                        && m.rules().attacked(m.position(), m.side())
                        && IntStream.range(0, rules.board().size())
                                .filter(cell -> rules.pieces()
                                                .owns(
                                                        m.side().other(),
                                                        m.position().at(cell))
                                        && m.position().at(cell)
                                                != rules.king(m.side().other()))
                                .anyMatch(cell -> m.reaches(m.position().with(cell, Position.EMPTY))));
        all.allow(
                "king-castles-through-check",
                m -> castling.apply(m)
                        .filter(way -> ChessMemory.of(m.position()).castling().indexOf(way.right()) >= 0
                                && way.between().stream().allMatch(m.position()::isEmpty))
                        .isPresent());
        all.afterwards(
                "king-keeps-castling-rights",
                "king",
                (m, after) -> after.remembering(ChessMemory.of(after)
                        .withCastling(ChessMemory.of(m.position()).castling())));
        all.afterwards(
                "king-castles-without-rook",
                "king",
                (m, after) -> castling.apply(m).isPresent() ? onlyMoved(m, after) : after);
    }
}
