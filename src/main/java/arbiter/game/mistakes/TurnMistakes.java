package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.chesslike.ChessLike;
import arbiter.io.Message;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Mistakes about starting a game, whose turn it is, captures, and the names of errors. */
final class TurnMistakes {
    private TurnMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        starts(all, rules);
        turns(all, rules);
        if (rules instanceof ChessLike) {
            captures(all, rules);
        }
    }

    private static void starts(Catalogue all, Rules rules) {
        Colour second = rules.pieces().colour(Side.SECOND);
        all.add(
                second.word() + "-starts",
                Topic.SETUP,
                Message.of("mistake.second-starts", second.title()),
                Layers.starting((opening, old) -> opening.with(Side.SECOND)));
        if (rules.board().style() != Board.Style.HEXAGONS
                && !Layers.upsideDown(rules.board(), rules.opening()).equals(rules.opening())) {
            all.add("ranks-upside-down", Topic.SETUP, inner -> new VariedGame(inner) {
                @Override
                public char pieceAt(Square square) {
                    return super.pieceAt(new Square(square.file(), rules.board().height() + 1 - square.rank()));
                }
            });
        }
        all.add("new-game-keeps-turn", Topic.SETUP, Layers.starting((opening, old) -> opening.with(old.turn())));
        all.add("new-game-keeps-pieces", Topic.SETUP, Layers.starting(Layers::overlaid));
    }

    private static void turns(Catalogue all, Rules rules) {
        all.add("turn-never-passes", Topic.TURN, inner -> new VariedGame(inner) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                Side mover = position().turn();
                super.move(move);
                replace(position().with(mover));
            }
        });
        all.add(
                "turn-passes-after-refusal",
                Topic.TURN,
                inner -> new LenientGame(inner, error -> error != MoveError.GAME_OVER, (game, move, refusal) -> {
                    game.passTurn();
                    throw refusal;
                }));
        if (!rules.places()) {
            all.add(
                    "either-side-moves",
                    Topic.TURN,
                    inner -> new LenientGame(
                            inner,
                            MoveError.INVALID_FROM_POSITION::equals,
                            (game, move, refusal) -> game.moveAsIf(
                                    game.position().with(game.position().turn().other()), move, refusal)));
            all.add(
                    "standing-still",
                    Topic.TURN,
                    inner -> new LenientGame(inner, MoveError.INVALID_TO_POSITION::equals, (game, move, refusal) -> {
                        if (!move.from().equals(move.to())) {
                            throw refusal;
                        }
                        game.passTurn();
                    }));
        }
        for (MoveError error : rules.places()
                ? List.of(MoveError.POSITION_OUT_OF_RANGE, MoveError.INVALID_TO_POSITION)
                : List.of(
                        MoveError.POSITION_OUT_OF_RANGE,
                        MoveError.INVALID_FROM_POSITION,
                        MoveError.INVALID_TO_POSITION)) {
            all.add(
                    "never-says-" + error.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    error == MoveError.INVALID_TO_POSITION ? Topic.CAPTURE : Topic.TURN,
                    Message.of("mistake.never-says", error),
                    inner -> new LenientGame(inner, error::equals, (game, move, refusal) -> {
                        throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
                    }));
        }
    }

    private static void captures(Catalogue all, Rules rules) {
        all.add(
                "captures-own-piece",
                Topic.CAPTURE,
                inner -> new LenientGame(inner, MoveError.INVALID_TO_POSITION::equals, (game, move, refusal) -> {
                    char enemy = rules.pieces()
                            .letter(
                                    game.pieceAt(move.to()),
                                    game.position().turn().other());
                    game.moveAsIf(game.position().with(rules.board().cell(move.to()), enemy), move, refusal);
                }));
        all.add("capture-swaps", Topic.CAPTURE, leavingBehind(Move::to));
        all.add("piece-stays-behind", Topic.CAPTURE, leavingBehind(Move::from));
    }

    /** A move leaves on its first square what stood on one of its two. */
    private static UnaryOperator<ReferenceGame> leavingBehind(Function<Move, Square> source) {
        return inner -> new VariedGame(inner) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                char left = position().at(source.apply(move));
                super.move(move);
                if (!move.equals(Move.PASS)) {
                    replace(position().with(move.from(), left));
                }
            }
        };
    }
}
