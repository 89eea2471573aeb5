package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Pieces;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.chesslike.ChessLike;

/** Mistakes about the end of the game. */
final class EndingMistakes {
    private EndingMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        Pieces pieces = rules.pieces();
        all.add("never-ends", Topic.ENDING, inner -> new VariedGame(inner) {
            @Override
            public Status status() {
                return pieces.toMove(position().turn());
            }
        });
        all.add("wrong-winner", Topic.ENDING, inner -> new VariedGame(inner) {
            @Override
            public Status status() {
                Status status = super.status();
                return status == pieces.win(Side.FIRST)
                        ? pieces.win(Side.SECOND)
                        : status == pieces.win(Side.SECOND) ? pieces.win(Side.FIRST) : status;
            }
        });
        if (rules instanceof ChessLike chessLike) {
            ofKings(all, chessLike);
        }
    }

    private static void ofKings(Catalogue all, ChessLike rules) {
        if (rules.endsByCapture()) {
            all.add("restarts-on-win", Topic.ENDING, inner -> new VariedGame(inner) {
                @Override
                public void move(Move move) throws IllegalMoveException {
                    super.move(move);
                    if (over()) {
                        whole().newGame();
                    }
                }
            });
            all.add(
                    "plays-on",
                    Topic.ENDING,
                    inner -> new LenientGame(
                            inner,
                            MoveError.GAME_OVER::equals,
                            (game, move, refusal) -> game.moveAsIf(game.position(), move, refusal)));
        }
    }
}
