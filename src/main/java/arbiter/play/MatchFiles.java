package arbiter.play;

import static java.util.stream.Collectors.joining;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.game.Referee;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Text;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Loads and saves a match's files, and says in the player's language what happened. */
public record MatchFiles(Match match, Words words) {
    /** What to tell the player. */
    public record Notice(String text, boolean bad) {
        public static final Notice NONE = new Notice("", false);
    }

    public Notice loadBoard(Path file) {
        return guarded(() -> {
            try {
                match.restart(match.rules().files().read(Text.read(file)));
                return new Notice(words.get("board.loaded", Disk.name(file)), false);
            } catch (InvalidBoardException refusal) {
                return new Notice(
                        words.refusedBoard(Disk.name(file), refusal)
                                + match.rules()
                                        .files()
                                        .reason(Text.read(file))
                                        .map(why -> "\n" + words.of(why))
                                        .orElse(""),
                        true);
            }
        });
    }

    public Notice loadFen(String fen) {
        try {
            match.restart(match.rules().files().fromFen(fen));
            return new Notice(words.get("board.loaded", "FEN"), false);
        } catch (InvalidBoardException refusal) {
            return new Notice(words.refusedBoard("FEN", refusal), true);
        }
    }

    public Notice loadMoves(Path file) {
        return guarded(() -> {
            try {
                int before = match.moves().size();
                List<Referee.Skipped> skipped = match.play(Text.read(file));
                return new Notice(
                        words.get("moves.loaded", Disk.name(file), match.moves().size() - before, skipped.size())
                                + skipped.stream()
                                        .map(skip -> "\n"
                                                + words.get(
                                                        "moves.skipped",
                                                        skip.step(),
                                                        skip.line().number(),
                                                        skip.line().text(),
                                                        words.of(skip.error())))
                                        .collect(joining()),
                        !skipped.isEmpty());
            } catch (InvalidMoveFileException refusal) {
                return new Notice(words.get("moves.refused", Disk.name(file)), true);
            }
        });
    }

    public Notice saveBoard(Path file) {
        return save(file, match.rules().files().write(match.position()), "saved");
    }

    public Notice saveMoves(Path file) {
        return save(file, match.moveFile(), match.beganAtOpening() ? "saved" : "saved.fromBoard");
    }

    private Notice save(Path file, String text, String key) {
        return guarded(() -> {
            try {
                Disk.write(file, text);
                return new Notice(words.get(key, Disk.name(file)), false);
            } catch (UncheckedIOException e) {
                return new Notice(words.get("play.unwritable", file), true);
            }
        });
    }

    private Notice guarded(Supplier<Notice> work) {
        try {
            return work.get();
        } catch (BadInput e) {
            return new Notice(words.of(e.problem()), true);
        }
    }

    public static Notice of(StudentRules.Difference difference, Words words) {
        String rule = difference
                .rule()
                .map(broken -> words.get("differs.rule", broken) + "\n")
                .orElse("");
        return new Notice(
                words.get("differs", difference.call(), difference.expected(), difference.actual(), rule), true);
    }
}
