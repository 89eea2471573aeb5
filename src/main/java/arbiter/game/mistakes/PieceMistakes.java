package arbiter.game.mistakes;

import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.io.Message;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Adds wrong rules for the pieces of a chess-like game. Each id starts with its piece's name. */
public record PieceMistakes(Catalogue all) {
    /** A piece also makes the moves that fit the test. */
    public void allow(String id, Predicate<MoveShape> extra) {
        moves(id, (shape, legal) -> legal || extra.test(shape));
    }

    /** A piece lacks the moves that fit the test. */
    public void forbid(String id, Predicate<MoveShape> lacking) {
        moves(id, (shape, legal) -> legal && !lacking.test(shape));
    }

    /** Adds the mistake for both sides, and for each alone: a rule is often right for one colour only. */
    public void moves(String id, BiPredicate<MoveShape, Boolean> allowed) {
        moves(id, Catalogue.text(id), allowed);
    }

    public void neverCaptures(String piece) {
        moves(
                piece + "-never-captures",
                Message.of("mistake.never-captures", Message.of("piece." + piece)),
                (shape, legal) -> legal && !shape.captures());
    }

    private void moves(String id, Message text, BiPredicate<MoveShape, Boolean> allowed) {
        Pieces pieces = all.rules().pieces();
        PieceKind kind = pieces.kinds().stream()
                .filter(piece -> id.startsWith(piece.name()))
                .findFirst()
                .orElseThrow();
        all.vary(
                id,
                kind.name(),
                text,
                truth -> new OnePieceRules((ChessLike) truth, piece -> kind.is((char) piece), allowed));
        for (Side side : Side.values()) {
            Colour colour = pieces.colour(side);
            all.vary(
                    id + "-" + colour.word(),
                    kind.name(),
                    Message.of("mistake.one-side", text, colour.title()),
                    truth -> new OnePieceRules((ChessLike) truth, piece -> piece == kind.letter(side), allowed));
        }
    }

    /** Every move's outcome is altered. */
    public void afterwards(String id, String topic, BiFunction<MoveShape, Position, Position> alter) {
        all.vary(id, topic, rules -> new VariedRules((ChessLike) rules) {
            @Override
            public Position after(Position position, int ply) {
                return alter.apply(
                        new MoveShape(truth, position, Plies.from(ply), Plies.to(ply)), truth.after(position, ply));
            }
        });
    }
}
