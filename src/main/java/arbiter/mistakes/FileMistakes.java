package arbiter.mistakes;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.SkippedMove;
import arbiter.rules.FileFormat;
import arbiter.rules.Position;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Mistakes in loading, saving and playing files that any game allows. */
final class FileMistakes {
    private FileMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        boards(all, rules);
        moveFiles(all, rules);
    }

    /** A position whose empty cells show what stood there before. */
    static Position overlaid(Position fresh, Position old) {
        Position mixed = fresh;
        for (int cell = 0; cell < old.letters().length(); cell++) {
            mixed = mixed.isEmpty(cell) ? mixed.with(cell, old.at(cell)) : mixed;
        }
        return mixed;
    }

    /** A game whose load combines the position read with the one before it. */
    static Supplier<Game> loading(Rules rules, BiFunction<Position, Position, Position> combine) {
        return () -> new ReferenceGame(rules) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                start(combine.apply(rules.files().read(boardFile), position()));
            }
        };
    }

    static Supplier<Game> saving(Rules rules, Function<ReferenceGame, String> text) {
        return () -> new ReferenceGame(rules) {
            @Override
            public String save() {
                return text.apply(this);
            }
        };
    }

    private static void boards(Catalogue all, Rules rules) {
        FileFormat files = rules.files();
        all.add(
                "load-keeps-pieces",
                "board-file",
                "Your load() does not clear the old pieces from the board.",
                "你的 load() 没有清除棋盘上原有的棋子。",
                loading(rules, FileMistakes::overlaid));
        all.add(
                "load-ignores-turn",
                "board-file",
                "Your load() does not read whose turn it is.",
                "你的 load() 没有读取轮到哪一方走。",
                loading(rules, (read, old) -> read.with(old.turn())));
        all.add(
                "refused-load-resets",
                "board-file",
                "A refused load changes your board. Check the whole file before you change anything.",
                "读取失败时，你的棋盘被改变了。请先检查整个文件，再修改棋盘。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public void load(String boardFile) throws InvalidBoardException {
                        start(Position.of(
                                ".".repeat(rules.geometry().size()), position().turn()));
                        super.load(boardFile);
                    }
                });
        all.add(
                "save-same-turn",
                "save",
                "Your save() always writes the same side to move.",
                "你的 save() 写出的走棋方总是同一方。",
                saving(rules, game -> files.write(game.position().with(Side.FIRST))));
        all.add(
                "save-ignores-moves",
                "save",
                "Your save() writes the position as it was before any move.",
                "你的 save() 写出的是走棋之前的局面。",
                saving(rules, game -> files.write(game.history().get(0))));
    }

    private static Supplier<Game> reporting(Rules rules, UnaryOperator<SkippedMove> change) {
        return () -> new ReferenceGame(rules) {
            @Override
            public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                return super.play(moveFile).stream().map(change).toList();
            }
        };
    }

    private static void moveFiles(Catalogue all, Rules rules) {
        all.add(
                "steps-from-zero",
                "move-file",
                "Your play() counts steps from 0; the first step is 1.",
                "你的 play() 从 0 开始给步骤编号；第一步应当是 1。",
                reporting(rules, skip -> new SkippedMove(skip.step() - 1, skip.error())));
        all.add(
                "skip-passes-turn",
                "move-file",
                "After a skipped step your play() passes the turn; the same side is still to move.",
                "跳过一步之后，你的 play() 换了另一方走；应当仍由同一方走。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public void playStep(String step) throws IllegalMoveException {
                        try {
                            super.playStep(step);
                        } catch (IllegalMoveException refusal) {
                            replace(position().with(position().turn().other()));
                            throw refusal;
                        }
                    }
                });
        all.add(
                "stops-at-skip",
                "move-file",
                "Your play() stops at the first bad step; it should skip it and go on.",
                "你的 play() 遇到第一个错误的步骤就停止了；应当跳过它并继续。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                        int before = history().size();
                        List<SkippedMove> first =
                                super.play(moveFile).stream().limit(1).toList();
                        while (!first.isEmpty()
                                && history().size() >= before + first.get(0).step()) {
                            undo();
                        }
                        return first;
                    }
                });
        all.add(
                "play-restarts",
                "move-file",
                "Your play() starts a new game first; it should go on from the current position.",
                "你的 play() 先重新开局了；应当从当前局面继续。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                        newGame();
                        return super.play(moveFile);
                    }
                });
    }
}
