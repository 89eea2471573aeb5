package arbiter.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.MoveError;
import arbiter.rules.Position;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.List;
import java.util.Locale;

/** Mistakes about starting a game, whose turn it is, captures, and the names of errors. */
final class TurnMistakes {
    private TurnMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        starts(all, rules);
        turns(all, rules);
        captures(all, rules);
    }

    private static void starts(Catalogue all, Rules rules) {
        all.vary("black-starts", "setup", "In your new game Black moves first.", "你的新棋局是黑方先走。", new VariedRules(rules) {
            @Override
            public Position opening() {
                return truth.opening().with(Side.SECOND);
            }
        });
        all.add(
                "new-game-keeps-turn",
                "setup",
                "Your newGame() does not reset whose turn it is.",
                "你的 newGame() 没有重置轮到哪一方走。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public void newGame() {
                        start(rules.opening().with(position().turn()));
                    }
                });
        all.add(
                "new-game-keeps-pieces",
                "setup",
                "Your newGame() does not clear the board before it sets up the pieces.",
                "你的 newGame() 摆棋子之前没有清空棋盘。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public void newGame() {
                        start(FileMistakes.overlaid(rules.opening(), position()));
                    }
                });
    }

    private static void turns(Catalogue all, Rules rules) {
        all.vary(
                "turn-never-passes",
                "turn",
                "After a move, the same side is still to move in your game.",
                "走完一步之后，你的程序没有换另一方走。",
                VariedRules.afterwards(rules, (m, after) -> after.with(m.side())));
        all.add(
                "turn-passes-after-refusal",
                "turn",
                "A refused move costs the turn in your game; it must change nothing.",
                "走法被拒绝后，你的程序换了另一方走；被拒绝的走法不应改变任何东西。",
                () -> new LenientGame(rules, error -> error != MoveError.GAME_OVER, (game, move, refusal) -> {
                    game.passTurn();
                    throw refusal;
                }));
        all.add(
                "either-side-moves",
                "turn",
                "Your game lets a side move the opponent's pieces.",
                "你的程序允许一方移动对方的棋子。",
                () -> new LenientGame(
                        rules,
                        MoveError.INVALID_FROM_POSITION::equals,
                        (game, move, refusal) -> game.moveAsIf(
                                game.position().with(game.position().turn().other()), move, refusal)));
        all.add(
                "standing-still",
                "turn",
                "Your game accepts a move from a square to itself.",
                "你的程序接受起点和终点相同的走法。",
                () -> new LenientGame(rules, MoveError.INVALID_TO_POSITION::equals, (game, move, refusal) -> {
                    if (!move.from().equals(move.to())) {
                        throw refusal;
                    }
                    game.passTurn();
                }));
        for (MoveError error : List.of(
                MoveError.POSITION_OUT_OF_RANGE, MoveError.INVALID_FROM_POSITION, MoveError.INVALID_TO_POSITION)) {
            all.add(
                    "never-says-" + error.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    error == MoveError.INVALID_TO_POSITION ? "capture" : "turn",
                    "Your game says INVALID_MOVE_PATTERN where the error is " + error
                            + ". Check the squares before the pattern.",
                    "应当报告 " + error + " 时，你的程序报告了 INVALID_MOVE_PATTERN。请先检查起点和终点，再检查走法。",
                    () -> new LenientGame(rules, error::equals, (game, move, refusal) -> {
                        throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
                    }));
        }
    }

    private static void captures(Catalogue all, Rules rules) {
        all.add(
                "captures-own-piece",
                "capture",
                "Your pieces can capture their own side's pieces.",
                "你的棋子可以吃掉己方的棋子。",
                () -> new LenientGame(rules, MoveError.INVALID_TO_POSITION::equals, (game, move, refusal) -> {
                    char enemy = rules.army()
                            .letter(
                                    game.pieceAt(move.to()),
                                    game.position().turn().other());
                    game.moveAsIf(game.position().with(rules.geometry().cell(move.to()), enemy), move, refusal);
                }));
        all.vary(
                "capture-swaps",
                "capture",
                "A capture swaps the two pieces; the captured one must leave the board.",
                "吃子时你交换了两个棋子；被吃的棋子应当离开棋盘。",
                VariedRules.afterwards(
                        rules, (m, after) -> after.with(m.from(), m.position().at(m.to()))));
        all.vary(
                "piece-stays-behind",
                "capture",
                "A piece that moves also stays on the square that it left.",
                "棋子走到终点后，起点上的棋子没有清除。",
                VariedRules.afterwards(
                        rules, (m, after) -> after.with(m.from(), m.position().at(m.from()))));
    }
}
