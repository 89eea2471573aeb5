package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.rulebook.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Moves that a scene refuses, one for each place at which a program may give up on a move. */
final class WrongMoves {
    private WrongMoves() {}

    /** Kinds differ in their error, or in whose pieces stand on their squares. For a scene that is not over. */
    static List<Move> oneOfEachKind(Scene scene) {
        Rules rules = scene.book().rules();
        List<Square> squares = rules.board().squares();
        Move like = scene.legal().get(0).move();
        Square outside = new Square(squares.get(0).file(), rules.board().height() + 1);
        List<Move> moves = new ArrayList<>();
        if (scene.places(like) || rules.places()) {
            moves.add(Move.place(outside));
            squares.forEach(square -> moves.add(Move.place(square)));
        } else if (!like.equals(Move.PASS)) {
            moves.add(new Move(like.from(), outside));
            for (Square square : squares) {
                if (!square.equals(like.from())) {
                    moves.addAll(List.of(new Move(like.from(), square), new Move(square, like.from())));
                }
            }
        }
        moves.addAll(scene.nearlyLegal());

        Set<Object> kinds = new HashSet<>();
        moves.removeIf(move -> !scene.plainlyRefuses(move)
                || !kinds.add(List.of(scene.refusal(move), holder(scene, move.from()), holder(scene, move.to()))));
        return moves;
    }

    private static Object holder(Scene scene, Square square) {
        char letter = scene.position().at(square);
        return letter == Position.EMPTY
                ? "nobody"
                : scene.book().rules().pieces().owner(letter);
    }
}
