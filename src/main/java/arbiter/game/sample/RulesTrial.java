package arbiter.game.sample;

import static java.util.Objects.requireNonNull;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.BoardText;
import arbiter.game.Colour;
import arbiter.game.Example;
import arbiter.game.FileFormat;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.rulebook.CommonRules;
import arbiter.io.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries an instructor's rules by random play, for what would spoil an assignment. */
public final class RulesTrial {
    /** Moves times cells. On a large board, fewer games are played than were asked for. */
    private static final long WORK_OF_A_GAME = 5_000;

    private final Rules rules;
    private final List<String> warnings = new ArrayList<>();
    private String doing = "board(), pieces() or opening()";
    private @Nullable Position at;
    private long work;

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
            int played = 0;
            int endless = 0;
            for (; played < games && trial.work < games * WORK_OF_A_GAME; played++) {
                endless += trial.play(new Random(played)) ? 0 : 1;
            }
            trial.checkIds();
            trial.doing = "examples()";
            List<Example> examples = rules.examples();
            for (int i = 0; i < examples.size(); i++) {
                trial.follow(examples.get(i), "example " + (i + 1) + " of examples()");
            }
            // Whoever gives examples knows that random play does not come to everything.
            if (endless > 0 && examples.isEmpty()) {
                trial.warnings.add(endless + " of " + played + " random games had not ended after "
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
            work += rules.board().size();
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

    /** Rules are told apart by their ids alone. */
    private void checkIds() {
        at = null;
        doing = "rules()";
        Set<Rule> seen = new HashSet<>();
        for (Rule rule : rules.rules()) {
            if (!seen.add(rule) || CommonRules.contains(rule)) {
                throw fault("the id '" + rule.id() + "' in rules() is taken by "
                        + (CommonRules.contains(rule) ? "a rule that every game has" : "an earlier rule")
                        + "; choose another");
            }
        }
    }

    /** The search would pass over such an example without a word. */
    private void follow(Example example, String name) {
        Position start = example.start();
        at = null;
        doing = name;
        if (start.letters().length() != rules.board().size()) {
            throw fault(name + " has " + start.letters().length() + " letters, and the board has "
                    + rules.board().size() + " cells");
        }
        at = start;
        if (!start.equals(rules.opening())) {
            checkLoads(start, name);
        }
        List<Position> history = new ArrayList<>(List.of(start));
        for (Move move : example.moves()) {
            try {
                at = new Referee(rules).after(history, move);
                history.add(at);
            } catch (IllegalMoveException refused) {
                throw fault("move " + history.size() + " of " + name + ", " + move + ", is refused with "
                        + refused.error());
            }
        }
    }

    private void checkLoads(Position start, String name) {
        try {
            Position read = rules.files().read(rules.files().write(start));
            if (!rules.plausible(read) || !Colour.isToMove(rules.status(read))) {
                throw fault(name + " must start before the end of the game, where plausible() holds");
            }
            if (!rules.moves(read).equals(rules.moves(start))) {
                throw fault(name + " remembers what its board file cannot hold; start earlier and give the moves");
            }
        } catch (InvalidBoardException refused) {
            throw fault("the board file of " + name + " is refused with " + refused.getMessage());
        }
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

    /** The line of the instructor's own class, a model or rules, at which something was thrown, to follow its name; or empty. */
    public static String place(Object rules, Throwable crash) {
        return Stream.of(crash.getStackTrace())
                .filter(frame ->
                        frame.getClassName().startsWith(rules.getClass().getName()))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }
}
