package arbiter.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Status;
import arbiter.rules.Army;
import arbiter.rules.Position;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.List;

/** Mistakes about check and the end of the game. */
final class EndingMistakes {
    private EndingMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        Army army = rules.army();
        all.add(
                "never-ends",
                "ending",
                "Your status() does not notice that the game is over.",
                "你的 status() 没有发现棋局已经结束。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public Status status() {
                        return army.toMove(position().turn());
                    }
                });
        all.add(
                "wrong-winner",
                "ending",
                "Your game names the loser as the winner.",
                "你的程序把输的一方当成了赢家。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public Status status() {
                        Side mover = position().turn();
                        return super.status() == army.win(mover.other()) ? army.win(mover) : super.status();
                    }
                });
        if (rules.endsByCapture()) {
            all.add(
                    "plays-on",
                    "ending",
                    "Your game accepts moves after it has ended.",
                    "棋局结束后，你的程序仍然接受走法。",
                    () -> new LenientGame(
                            rules,
                            MoveError.GAME_OVER::equals,
                            (game, move, refusal) -> game.moveAsIf(game.position(), move, refusal)));
            all.add(
                    "forbids-self-check",
                    "ending",
                    "Your game refuses a move that leaves the mover in check; this assignment allows it.",
                    "你的程序拒绝走完后被将军的走法；本作业允许这样走。",
                    () -> new ReferenceGame(rules) {
                        @Override
                        public void move(Move move) throws IllegalMoveException {
                            super.move(move);
                            if (!over()
                                    && rules.attacked(
                                            position(), position().turn().other())
                                    && undo()) {
                                throw new IllegalMoveException(MoveError.LEAVES_CHECK);
                            }
                        }
                    });
        } else {
            withCheck(all, rules);
        }
    }

    private static void withCheck(Catalogue all, Rules rules) {
        all.add(
                "allows-self-check",
                "check",
                "Your game accepts a move that leaves the mover in check.",
                "你的程序接受走完后仍被将军的走法。",
                () -> new LenientGame(
                        rules,
                        MoveError.LEAVES_CHECK::equals,
                        (game, move, refusal) -> game.force(game.position(), move)));
        all.vary(
                "stalemate",
                "ending",
                "Your game gives the wrong result when a side has no move and is not in check.",
                "一方无子可动且没有被将军时，你的程序给出的结果不对。",
                new VariedRules(rules) {
                    @Override
                    public boolean stalemateLoses() {
                        return !truth.stalemateLoses();
                    }
                });
        if (!rules.stalemateLoses()) {
            all.vary(
                    "no-automatic-draws",
                    "ending",
                    "Your game misses the draws that need no claim.",
                    "你的程序没有判定自动和棋。",
                    new VariedRules(rules) {
                        @Override
                        public boolean drawn(List<Position> history) {
                            return false;
                        }
                    });
        }
    }
}
