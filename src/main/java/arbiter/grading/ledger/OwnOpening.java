package arbiter.grading.ledger;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Colour;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The opening as a program has it. */
final class OwnOpening {
    private final List<Run> runs;
    private final String letters;
    private final Trials trials;
    private final BiFunction<Case, List<Trial>, List<Run>> program;
    private final boolean otherSideFirst;
    private boolean tried;
    private Optional<Trials.OtherOpening> wrongBoard = Optional.empty();

    /** @param program runs trials in a case's name, for as long as it can */
    OwnOpening(List<Run> runs, Habits habits, Trials trials, BiFunction<Case, List<Trial>, List<Run>> program) {
        this.runs = runs;
        this.trials = trials;
        this.program = program;
        letters = habits.opening();
        otherSideFirst = habits.statusTellsTurn()
                && habits.firstStatus().filter(Colour::isToMove).isPresent()
                && runs.stream()
                        .anyMatch(run -> wrongAtStart(run, Call.Op.STATUS).isPresent());
    }

    boolean otherSideFirst() {
        return otherSideFirst;
    }

    /** Its board, if that is a wrong one from which the program really plays. It takes some games to find out. */
    Optional<Trials.OtherOpening> wrongBoard() {
        if (!tried) {
            tried = true;
            wrongBoard = runs.stream()
                    .filter(this::showsTheWrongBoard)
                    .findFirst()
                    .flatMap(run -> trials.from(letters, otherSideFirst)
                            .filter(own -> playsFrom(own, run.finding().of())));
        }
        return wrongBoard;
    }

    private boolean showsTheWrongBoard(Run run) {
        return wrongAtStart(run, Call.Op.BOARD).orElse(null) instanceof Expectation.WholeBoard right
                && right.letters().length() == letters.length()
                && !right.letters().equals(letters);
    }

    /** A wrong board may be set up wrongly, or only shown wrongly. Games from it and from the true one tell which. */
    private boolean playsFrom(Trials.OtherOpening own, Case like) {
        List<Run> games = program.apply(like, own.randomGames());
        if (games.stream().noneMatch(OwnOpening::showsItsFirstMove)) {
            return false;
        }
        List<Trial> fromTheTrueOne = trials.from("", otherSideFirst)
                .map(Trials.OtherOpening::randomGames)
                .orElse(List.of());
        return movesMade(games) >= movesMade(program.apply(like, fromTheTrueOne));
    }

    /** What a look at a new game should have given, if it gave something else. */
    private static Optional<Expectation> wrongAtStart(Run run, Call.Op look) {
        for (int step = 1; step < run.size() && run.call(step).op().reads(); step++) {
            if (run.call(step).op() == look && run.isWrong(step)) {
                return Optional.of(run.expected(step));
            }
        }
        return Optional.empty();
    }

    private static boolean showsItsFirstMove(Run game) {
        return IntStream.range(0, game.size())
                .anyMatch(step -> game.call(step).op() == Call.Op.BOARD
                        && game.reply(step).isPresent()
                        && !game.isWrong(step));
    }

    /** Of each game, those before the first that is not accepted. */
    private static long movesMade(List<Run> games) {
        return games.stream()
                .flatMap(game -> IntStream.range(0, game.size())
                        .filter(step -> game.call(step).op() == Call.Op.MOVE)
                        .mapToObj(game::reply)
                        .takeWhile(Optional.of(Reply.DONE)::equals))
                .count();
    }
}
