package arbiter.grading.ledger;

import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Colour;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The opening as a program has it.
 *
 * @param letters its board, if that is a wrong one from which the program really plays; otherwise empty
 * @param otherSideFirst whether the wrong side starts
 */
record OwnOpening(String letters, boolean otherSideFirst) {
    /**
     * A wrong board may be set up wrongly, or only shown wrongly. Games from it and from the true one tell which.
     *
     * @param program runs a trial; gives nothing once it can run no more
     */
    static OwnOpening of(List<Run> runs, Habits habits, Trials trials, BiFunction<Case, Trial, Optional<Run>> program) {
        boolean otherSide = habits.statusTellsTurn()
                && habits.firstStatus().filter(Colour::isToMove).isPresent()
                && runs.stream()
                        .anyMatch(run -> wrongAtStart(run, Call.Op.STATUS).isPresent());
        for (Run run : runs) {
            if (wrongAtStart(run, Call.Op.BOARD).orElse(null) instanceof Expectation.WholeBoard right
                    && right.letters().length() == habits.opening().length()
                    && !right.letters().equals(habits.opening())) {
                Function<Trial, Optional<Run>> plays =
                        game -> program.apply(run.finding().of(), game);
                List<Run> own = randomGames(trials.from(habits.opening(), otherSide), plays);
                boolean playsFromIt = own.stream().anyMatch(OwnOpening::showsItsFirstMove)
                        && movesMade(own) >= movesMade(randomGames(trials.from("", otherSide), plays));
                return new OwnOpening(playsFromIt ? habits.opening() : "", otherSide);
            }
        }
        return new OwnOpening("", otherSide);
    }

    /** They end at the first that the program does not finish, since each hang costs it time. */
    private static List<Run> randomGames(Optional<Trials.OtherOpening> start, Function<Trial, Optional<Run>> program) {
        List<Run> runs = new ArrayList<>();
        for (Trial game : start.map(Trials.OtherOpening::randomGames).orElse(List.of())) {
            Optional<Run> run = program.apply(game);
            run.ifPresent(runs::add);
            if (run.flatMap(Run::stop).isPresent()) {
                break;
            }
        }
        return runs;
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
