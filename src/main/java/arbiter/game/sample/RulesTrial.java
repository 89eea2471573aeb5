package arbiter.game.sample;

import static java.util.Objects.requireNonNull;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.BoardText;
import arbiter.game.Colour;
import arbiter.game.FileFormat;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries an instructor's rules by random play, for what would spoil an assignment. */
public final class RulesTrial {
    private final Rules rules;
    private final List<String> warnings = new ArrayList<>();
    private String doing = "board(), pieces() or opening()";
    private @Nullable Position at;

    private RulesTrial(Rules rules) {
        this.rules = rules;
    }

    /**
     * Gives the warnings.
     *
     * @throws BadInput with the position, at the first crash or the first thing that the game's files cannot express
     */
    public static List<String> run(Rules rules, int games) {
        RulesTrial trial = new RulesTrial(rules);
        try {
            long endless = IntStream.range(0, games)
                    .filter(game -> !trial.play(new Random(game)))
                    .count();
            if (endless > 0) {
                trial.warnings.add(endless + " of " + games + " random games had not ended after "
                        + 4 * SampleGames.LONGEST_GAME + " moves.");
            }
            return trial.warnings;
        } catch (BadInput reported) {
            throw reported;
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError crash) {

            throw trial.fault(trial.doing + " threw " + crash + place(rules, crash));
        }
    }

    private BadInput fault(String what) {
        Position shown = at;
        return new BadInput(what
                + (shown == null
                        ? ""
                        : ", with " + rules.pieces().colour(shown.turn()).word() + " to move in this position:\n"
                                + String.join("\n", BoardText.draw(rules.board(), shown.letters(), cell -> false))));
    }

    private boolean play(Random random) {
        Position position = rules.opening();
        if (position.letters().length() != rules.board().size()) {
            throw new BadInput("opening() has " + position.letters().length() + " letters, and the board has "
                    + rules.board().size() + " cells");
        }
        for (int played = 0; played < 4 * SampleGames.LONGEST_GAME; played++) {
            at = position;
            doing = "status()";
            Status status = rules.status(position);
            if (!Colour.isToMove(status) && played > 0) {
                return true;
            }
            if (status != rules.pieces().toMove(position.turn())) {
                throw fault("status() gives " + status);
            }
            doing = "moves()";
            List<LegalMove> moves = rules.moves(position);
            if (moves.isEmpty()) {
                throw fault("moves() is empty although status() says that the game goes on");
            }
            Move move = moves.get(random.nextInt(moves.size())).move();
            doing = "writing or reading a file";
            checkFiles(position, move);
            doing = "after(" + move + ")";
            position = requireNonNull(rules.after(position, move));
        }
        return false;
    }

    private void checkFiles(Position position, Move move) {
        FileFormat files = rules.files();
        if (move.equals(Move.PASS) && !rules.hasPass()) {
            throw fault("moves() offers a pass, and hasPass() is false");
        }
        if (!move.equals(Move.PASS)
                && (!rules.board().contains(move.from()) || !rules.board().contains(move.to()))) {
            throw fault("moves() offers " + move + ", which is off the board");
        }
        if (!files.move(files.step(move, position.turn()), position.turn()).equals(Optional.of(move))) {
            throw fault("a move file cannot express the move " + move);
        }
        try {
            if (rules.plausible(position)) {
                files.read(files.write(position));
            }
        } catch (InvalidBoardException refused) {
            throw fault("the game's own board file is refused with " + refused.getMessage()
                    + "; is each letter among pieces()?");
        }
    }

    /** The line of the rules' own class at which something was thrown, to follow its name; or empty. */
    public static String place(Rules rules, Throwable crash) {
        return Stream.of(crash.getStackTrace())
                .filter(frame ->
                        frame.getClassName().startsWith(rules.getClass().getName()))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }
}
