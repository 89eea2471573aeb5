package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import java.util.List;
import java.util.stream.IntStream;

/** Mistakes about check and the end of the game. */
final class EndingMistakes {
    private EndingMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        Pieces pieces = rules.pieces();
        all.add("never-ends", "ending", inner -> new VariedGame(inner) {
            @Override
            public Status status() {
                return pieces.toMove(position().turn());
            }
        });
        all.add("wrong-winner", "ending", inner -> new VariedGame(inner) {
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
            all.add("restarts-on-win", "ending", inner -> new VariedGame(inner) {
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
                    "ending",
                    inner -> new LenientGame(
                            inner,
                            MoveError.GAME_OVER::equals,
                            (game, move, refusal) -> game.moveAsIf(game.position(), move, refusal)));
            all.add("forbids-self-check", "ending", inner -> new VariedGame(inner) {
                @Override
                public void move(Move move) throws IllegalMoveException {
                    Position before = position();
                    super.move(move);
                    if (!over()
                            && rules().checked(position().with(before.turn())).isPresent()
                            && super.undo()) {
                        throw new IllegalMoveException(MoveError.LEAVES_CHECK);
                    }
                }
            });
        } else {
            withCheck(all, rules);
        }
    }

    private static void withCheck(Catalogue all, ChessLike rules) {
        all.add(
                "allows-self-check",
                "check",
                inner -> new LenientGame(
                        inner,
                        MoveError.LEAVES_CHECK::equals,
                        (game, move, refusal) -> game.force(game.position(), move)));
        all.vary("check-through-pieces", "check", inner -> new VariedRules((ChessLike) inner) {
            @Override
            public boolean attacked(Position position, Side side) {
                int king = position.find(king(side));
                return truth.attacked(position, side)
                        || IntStream.range(0, board().size())
                                .filter(cell -> king != Board.OFF && pieces().owns(side.other(), position.at(cell)))
                                .mapToObj(cell -> new MoveShape(truth, position, cell, king))
                                .anyMatch(shape -> !shape.between().isEmpty()
                                        && shape.reaches(Position.empty(board(), side.other())
                                                .with(shape.from(), position.at(shape.from()))
                                                .with(king, king(side))));
            }
        });
        all.vary("stalemate", "ending", inner -> new VariedRules((ChessLike) inner) {
            @Override
            public boolean stalemateLoses() {
                return !truth.stalemateLoses();
            }
        });
        if (!rules.stalemateLoses()) {
            all.vary("no-automatic-draws", "ending", inner -> new VariedRules((ChessLike) inner) {
                @Override
                public boolean drawn(List<Position> history) {
                    return false;
                }
            });
        }
    }
}
