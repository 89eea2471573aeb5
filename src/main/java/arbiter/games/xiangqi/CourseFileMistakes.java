package arbiter.games.xiangqi;

import arbiter.api.BoardError;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.mistakes.Catalogue;
import arbiter.game.mistakes.Layers;
import arbiter.game.mistakes.VariedGame;
import arbiter.io.Message;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Mistakes about the Xiangqi course's opening position and its two file formats. */
final class CourseFileMistakes {
    private CourseFileMistakes() {}

    static void addTo(Catalogue all, Rules rules) {
        all.add(
                "chariot-cannon-letters",
                Topic.SETUP,
                Layers.starting((opening, old) -> Position.of(
                        rules.board(), StringUtils.replaceChars(opening.letters(), "cnCN", "ncNC"), opening.turn())));
        all.add(
                "horse-elephant-swapped",
                Topic.SETUP,
                Layers.starting((opening, old) -> Position.of(
                        rules.board(), StringUtils.replaceChars(opening.letters(), "heHE", "ehEH"), opening.turn())));
        boards(all, rules);
        limits(all, rules);
        steps(all, rules);
    }

    private static void limits(Catalogue all, Rules rules) {
        for (PieceKind kind :
                rules.pieces().kinds().subList(1, rules.pieces().kinds().size())) {
            int most = rules.opening().count(kind.letter(Side.FIRST));
            all.add(
                    "too-many-" + kind.name() + "s",
                    Topic.BOARD_FILE,
                    Message.of("mistake.too-many", kind.title()),
                    uncounted(
                            rules,
                            letters -> Stream.of(Side.values())
                                    .anyMatch(side -> StringUtils.countMatches(letters, kind.letter(side)) > most)));
        }
        all.add("too-few-soldiers", Topic.BOARD_FILE, inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                Position read = rules.files().read(boardFile);
                if (Math.max(read.count('s'), read.count('S')) == 5) {
                    throw new InvalidBoardException(BoardError.INVALID_CHESS_AMOUNT, 0);
                }
                super.load(boardFile);
            }
        });
    }

    private static void boards(Catalogue all, Rules rules) {
        all.add(
                "last-mover-backwards",
                Topic.BOARD_FILE,
                Layers.loading((read, old) -> read.with(read.turn().other())));
        all.add(
                "last-mover-saved-backwards",
                Topic.SAVE,
                Layers.saving((game, position) -> position.with(position.turn().other())));
        all.add("save-without-river", Topic.SAVE, inner -> new VariedGame(inner) {
            @Override
            public String write(Position position) {
                return super.write(position).replace("---------\n", "");
            }
        });
        all.add("board-comments", Topic.BOARD_FILE, Layers.misreading(text -> text.replace('#', '?')));
        all.add(
                "extra-header-keys",
                Topic.BOARD_FILE,
                Layers.misreading(text -> text.matches("(?s).*@(?!@|\n|LAST_MOVER).*") ? "" : text));
        all.add(
                "short-row-accepted",
                Topic.BOARD_FILE,
                Layers.misreading(text -> text.replaceAll("(?m)^([A-Za-z.]{8})$", "$1.")));
        all.add(
                "amounts-unchecked",
                Topic.BOARD_FILE,
                uncounted(rules, letters -> letters.contains("g") && letters.contains("G")));
        all.add(
                "missing-general-accepted",
                Topic.BOARD_FILE,
                uncounted(rules, letters -> !letters.contains("g") || !letters.contains("G")));
    }

    private static UnaryOperator<ReferenceGame> uncounted(Rules rules, Predicate<String> overlooked) {
        return inner -> new VariedGame(inner) {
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
                            rules.board(),
                            rules.files().letters(boardFile),
                            boardFile.contains("=RED") ? Side.SECOND : Side.FIRST));
                }
            }
        };
    }

    private static void steps(Catalogue all, Rules rules) {
        UnaryOperator<Square> mirror = square -> new Square((char) ('a' + 'i' - square.file()), square.rank());
        UnaryOperator<Square> rotate = square -> new Square(mirror.apply(square).file(), 11 - square.rank());
        all.add("mirrored-columns", Topic.MOVE_FILE, reading(side -> mirror));
        for (Side wrong : Side.values()) {
            Colour colour = rules.pieces().colour(wrong);
            all.add(
                    "mirrored-columns-" + colour.word(),
                    Topic.MOVE_FILE,
                    Message.of("mistake.mirrored-for", colour.title()),
                    reading(side -> side == wrong ? mirror : UnaryOperator.identity()));
            all.add(
                    "one-origin-" + colour.word(),
                    Topic.MOVE_FILE,
                    Message.of("mistake.one-origin", colour.title()),
                    reading(side -> side == wrong ? rotate : UnaryOperator.identity()));
        }
        all.add("move-file-comments", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                int body = moveFile.indexOf("@@") + 1;
                return super.play(
                        moveFile.substring(0, body) + moveFile.substring(body).replace('#', '?'));
            }
        });
        all.add("column-ten-crashes", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public void playStep(String step) throws IllegalMoveException {
                if (step.matches("(\\d+ \\d+ )?10 .*")) {
                    throw new ArrayIndexOutOfBoundsException();
                }
                super.playStep(step);
            }
        });
        all.add("row-ten", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public void playStep(String step) throws IllegalMoveException {
                super.playStep(step.replaceAll("(\\d)\\d", "$1"));
            }
        });
    }

    private static UnaryOperator<ReferenceGame> reading(Function<Side, UnaryOperator<Square>> misread) {
        return inner -> new VariedGame(inner) {
            @Override
            public Move readStep(String step) throws IllegalMoveException {
                Move meant = super.readStep(step);
                UnaryOperator<Square> change = misread.apply(position().turn());
                return new Move(change.apply(meant.from()), change.apply(meant.to()));
            }
        };
    }
}
