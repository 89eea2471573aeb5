package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.SkippedMove;
import arbiter.game.Board;
import arbiter.game.FileFormat;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.io.Message;
import java.util.List;
import java.util.function.UnaryOperator;

/** Mistakes in loading, saving and playing files that any game allows. */
final class FileMistakes {
    private FileMistakes() {}

    static void addTo(Catalogue all) {
        boards(all);
        moveFiles(all);
        omissions(all);
    }

    private static void omissions(Catalogue all) {
        all.add("load-does-nothing", Topic.BOARD_FILE, inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) {}
        });
        all.add("bad-boards-unreported", Topic.BOARD_FILE, inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) {
                try {
                    super.load(boardFile);
                } catch (InvalidBoardException unreported) {
                    return;
                }
            }
        });
        all.add(
                "load-first-side-moves",
                Topic.BOARD_FILE,
                Message.of(
                        "mistake.load-one-side",
                        all.rules().pieces().colour(Side.FIRST).title()),
                Layers.loading((read, old) -> read.with(Side.FIRST)));
        all.add("save-not-written", Topic.SAVE, inner -> new VariedGame(inner) {
            @Override
            public String write(Position position) {
                throw new UnsupportedOperationException();
            }
        });
        all.add("play-not-written", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public List<SkippedMove> play(String moveFile) {
                throw new UnsupportedOperationException();
            }
        });
        all.add("skips-unreported", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                super.play(moveFile);
                return List.of();
            }
        });
        all.add(
                "play-first-side-starts",
                Topic.MOVE_FILE,
                Message.of(
                        "mistake.play-one-side",
                        all.rules().pieces().colour(Side.FIRST).title()),
                inner -> new VariedGame(inner) {
                    @Override
                    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                        replace(position().with(Side.FIRST));
                        return super.play(moveFile);
                    }
                });
    }

    private static void boards(Catalogue all) {
        all.add("load-keeps-pieces", Topic.BOARD_FILE, Layers.loading(Layers::overlaid));
        if (all.rules().board().style() != Board.Style.HEXAGONS) {
            Board board = all.rules().board();
            all.add(
                    "load-upside-down",
                    Topic.BOARD_FILE,
                    Layers.loading((read, old) -> Layers.upsideDown(board, read)));
            all.add(
                    "save-upside-down",
                    Topic.SAVE,
                    Layers.saving((game, position) -> Layers.upsideDown(board, position)));
        }
        all.add("load-ignores-turn", Topic.BOARD_FILE, Layers.loading((read, old) -> read.with(old.turn())));
        all.add("refused-load-resets", Topic.BOARD_FILE, inner -> new VariedGame(inner) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                try {
                    super.load(boardFile);
                } catch (InvalidBoardException refusal) {
                    start(Position.empty(rules().board(), position().turn()));
                    throw refusal;
                }
            }
        });
        all.add("save-same-turn", Topic.SAVE, Layers.saving((game, position) -> position.with(Side.FIRST)));
        all.add(
                "save-ignores-moves",
                Topic.SAVE,
                Layers.saving((game, position) -> game.history().get(0)));
    }

    private static UnaryOperator<ReferenceGame> reporting(UnaryOperator<SkippedMove> change) {
        return inner -> new VariedGame(inner) {
            @Override
            public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                return super.play(moveFile).stream().map(change).toList();
            }
        };
    }

    private static void moveFiles(Catalogue all) {
        all.add("steps-from-zero", Topic.MOVE_FILE, reporting(skip -> new SkippedMove(skip.step() - 1, skip.error())));
        all.add("skip-passes-turn", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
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
        all.add("stops-at-skip", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                List<String> steps = rules().files().steps(moveFile).stream()
                        .map(FileFormat.Line::text)
                        .toList();
                for (int i = 0; i < steps.size(); i++) {
                    int before = i;
                    List<SkippedMove> skipped = super.play(rules().files().moveFile(steps.subList(i, i + 1)));
                    if (!skipped.isEmpty()) {
                        return skipped.stream()
                                .map(skip -> new SkippedMove(before + skip.step(), skip.error()))
                                .toList();
                    }
                }
                return List.of();
            }
        });
        all.add("play-restarts", Topic.MOVE_FILE, inner -> new VariedGame(inner) {
            @Override
            public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                whole().newGame();
                return super.play(moveFile);
            }
        });
    }
}
