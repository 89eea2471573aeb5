package arbiter.mistakes;

import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.rules.FileFormat;
import arbiter.rules.Position;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Mistakes about the Xiangqi course's opening position and its two file formats. */
final class CourseFileMistakes {
    private CourseFileMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        all.vary(
                "chariot-cannon-letters",
                "setup",
                "Your chariots and cannons have each other's letters: C is the chariot and N the cannon.",
                "你把车和炮的字母弄反了：C 是车，N 是炮。",
                new VariedRules(rules) {
                    @Override
                    public Position opening() {
                        return Position.of(
                                StringUtils.replaceChars(truth.opening().letters(), "cnCN", "ncNC"), Side.FIRST);
                    }
                });
        boards(all, rules);
        steps(all, rules);
    }

    private static void boards(Catalogue all, Rules rules) {
        FileFormat files = rules.files();
        all.add(
                "last-mover-backwards",
                "board-file",
                "Your load() reads LAST_MOVER backwards: it names the side that has just moved, so the other side plays.",
                "你的 load() 把 LAST_MOVER 理解反了：它是刚走完的一方，接下来由另一方走。",
                FileMistakes.loading(rules, (read, old) -> read.with(read.turn().other())));
        all.add(
                "last-mover-saved-backwards",
                "save",
                "Your save() writes the side to move as LAST_MOVER; it should name the side that has just moved.",
                "你的 save() 把该走的一方写成了 LAST_MOVER；应当写刚走完的一方。",
                FileMistakes.saving(
                        rules,
                        game -> files.write(
                                game.position().with(game.position().turn().other()))));
        all.add(
                "save-without-river",
                "save",
                "Your save() leaves out the river line.",
                "你的 save() 漏掉了河界那一行。",
                FileMistakes.saving(rules, game -> files.write(game.position()).replace("---------\n", "")));
        all.add(
                "board-comments",
                "board-file",
                "Your load() trips over comments; everything from # to the end of the line is to be ignored.",
                "你的 load() 不能处理注释；从 # 到行尾的内容应当忽略。",
                editing(rules, text -> text.replace('#', '?')));
        all.add(
                "extra-header-keys",
                "board-file",
                "Your load() trips over header keys that it does not know; it must ignore them.",
                "你的 load() 不能处理不认识的文件头字段；应当忽略它们。",
                editing(rules, text -> text.matches("(?s).*@(?!@|\n|LAST_MOVER).*") ? "" : text));
        all.add(
                "short-row-accepted",
                "board-file",
                "Your load() accepts a row of fewer than nine points.",
                "你的 load() 接受不足九个位置的行。",
                editing(rules, text -> text.replaceAll("(?m)^([A-Za-z.]{8})$", "$1.")));
        all.add(
                "amounts-unchecked",
                "board-file",
                "Your load() accepts more pieces of a kind than a side starts with.",
                "你的 load() 接受数量超过开局的棋子。",
                uncounted(rules, letters -> letters.contains("g") && letters.contains("G")));
        all.add(
                "missing-general-accepted",
                "board-file",
                "Your load() accepts a board on which a side has no general.",
                "你的 load() 接受缺少将帅的棋盘。",
                uncounted(rules, letters -> !letters.contains("g") || !letters.contains("G")));
    }

    private static Supplier<Game> editing(Rules rules, UnaryOperator<String> edit) {
        return () -> new ReferenceGame(rules) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                super.load(edit.apply(boardFile));
            }
        };
    }

    private static Supplier<Game> uncounted(Rules rules, Predicate<String> overlooked) {
        return () -> new ReferenceGame(rules) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                try {
                    super.load(boardFile);
                } catch (InvalidBoardException refusal) {
                    if (refusal.error() != BoardError.INVALID_CHESS_AMOUNT
                            || !overlooked.test(rules.files().letters(boardFile))) {
                        throw refusal;
                    }
                    start(Position.of(
                            rules.files().letters(boardFile), boardFile.contains("=RED") ? Side.SECOND : Side.FIRST));
                }
            }
        };
    }

    private static void steps(Catalogue all, Rules rules) {
        UnaryOperator<Square> mirror = square -> new Square((char) ('a' + 'i' - square.file()), square.rank());
        UnaryOperator<Square> rotate = square -> new Square(mirror.apply(square).file(), 11 - square.rank());
        all.add(
                "mirrored-columns",
                "move-file",
                "Your play() counts X from the mover's left; it counts from the mover's right hand.",
                "你的 play() 从走棋方的左边数 X；应当从走棋方的右手边数起。",
                reading(rules, side -> mirror));
        for (Side wrong : Side.values()) {
            String name = rules.army().sideName(wrong);
            String chinese = rules.army().chineseSideName(wrong);
            all.add(
                    "mirrored-columns-" + name.toLowerCase(Locale.ROOT),
                    "move-file",
                    "Your play() mirrors X for " + name + "; it counts from the mover's right hand.",
                    "你的 play() 把" + chinese + "的 X 左右弄反了；应当从走棋方的右手边数起。",
                    reading(rules, side -> side == wrong ? mirror : UnaryOperator.identity()));
            all.add(
                    "one-origin-" + name.toLowerCase(Locale.ROOT),
                    "move-file",
                    "Your play() reads " + name
                            + "'s steps from the other side's corner; each side counts from its own.",
                    "你的 play() 用对方的坐标读取" + chinese + "的步骤；每一方都从自己这一侧数起。",
                    reading(rules, side -> side == wrong ? rotate : UnaryOperator.identity()));
        }
        all.add(
                "row-ten",
                "move-file",
                "Your play() reads one digit of each number, so row 10 goes wrong.",
                "你的 play() 每个数只读了一位，所以第 10 行会出错。",
                () -> new ReferenceGame(rules) {
                    @Override
                    public void playStep(String step) throws IllegalMoveException {
                        super.playStep(step.replaceAll("(\\d)\\d", "$1"));
                    }
                });
    }

    private static Supplier<Game> reading(Rules rules, Function<Side, UnaryOperator<Square>> misread) {
        return () -> new ReferenceGame(rules) {
            @Override
            public void playStep(String step) throws IllegalMoveException {
                Side mover = position().turn();
                Move meant = rules.files()
                        .move(step, mover)
                        .orElseThrow(() -> new IllegalMoveException(MoveError.MALFORMED_STEP));
                move(new Move(
                        misread.apply(mover).apply(meant.from()),
                        misread.apply(mover).apply(meant.to())));
            }
        };
    }
}
