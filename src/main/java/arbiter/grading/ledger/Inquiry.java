package arbiter.grading.ledger;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Board;
import arbiter.game.Rule;
import arbiter.game.rulebook.Point;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Puts to a program the further games that its failures call for, and keeps all that is observed. */
final class Inquiry {
    private static final int MOST_RESTARTS = 6;
    /** A way of loading that has failed so often for a side, and never worked, is not tried again. */
    private static final int MOST_FAILED_LOADS = 8;

    private final Trials trials;
    private final Board board;
    private final Function<Case, Optional<Finding>> program;
    private final Map<String, List<Walk>> walks = new LinkedHashMap<>();
    private final List<Observation> all = new ArrayList<>();
    private final Map<Rule, List<Observation>> byPlaying = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> loadRecord = new HashMap<>();
    private final Habits habits;
    private final OwnOpening opening;

    /** @param program runs a case; gives nothing once it can run no more */
    Inquiry(Trials trials, Board board, List<Finding> findings, Function<Case, Optional<Finding>> program) {
        this.trials = trials;
        this.board = board;
        this.program = program;
        Map<String, List<Run>> runs = new LinkedHashMap<>();
        findings.forEach(first -> runs.put(first.of().id(), firstRuns(first)));
        // Where the wrong side is to move, a refusal that passed may have shown nothing.
        if (runs.values().stream().flatMap(List::stream).anyMatch(Inquiry::startsWrongly)) {
            runs.values()
                    .forEach(games ->
                            games.replaceAll(run -> skipsLook(run, run.size()) ? withLooks(run, run.size()) : run));
        }
        List<Run> firstRuns = runs.values().stream().flatMap(List::stream).toList();
        Habits seen = Habits.of(firstRuns);
        opening = new OwnOpening(firstRuns, seen, trials, this::untilOneStops);
        habits = !seen.showsBoard() && opening.wrongBoard().isPresent() ? seen.showingItsBoard() : seen;
        runs.forEach((id, games) ->
                walks.put(id, new ArrayList<>(games.stream().map(this::walk).toList())));
    }

    Board board() {
        return board;
    }

    List<Observation> all() {
        return all;
    }

    List<Walk> walks(Case one) {
        return walks.getOrDefault(one.id(), List.of());
    }

    List<Observation> byPlaying(Rule rule) {
        return byPlaying.getOrDefault(rule, List.of());
    }

    /** A status that does not tell whose turn it truly is spoils nothing but the status. */
    boolean couldSpoil(Observation cause, Observation failure) {
        return habits.statusTellsTurn()
                || cause.point().aspect() != Point.Aspect.TURN
                || failure.point().aspect() == Point.Aspect.TURN;
    }

    private List<Run> firstRuns(Finding first) {
        List<Run> runs = new ArrayList<>();
        for (Trial trial :
                first.failure().orElse(null) instanceof Failure.NotRun ? List.<Trial>of() : trials.of(first.of())) {
            Run run = Run.asWritten(trial, first);
            int wrong = IntStream.range(0, run.size())
                    .filter(run::isWrong)
                    .findFirst()
                    .orElse(0);
            boolean neverBegun = run.reply(0).isEmpty()
                    && first.outcome() != Outcome.TIMED_OUT
                    && first.outcome() != Outcome.NOT_ATTEMPTED
                    && !run.stoppedAt(0);
            runs.add(neverBegun ? again(run) : skipsLook(run, wrong) ? withLooks(run, wrong) : run);
        }
        return runs;
    }

    private static boolean skipsLook(Run run, int before) {
        return run.stop().isEmpty() && IntStream.range(0, before).anyMatch(step -> !run.asked(step));
    }

    private static boolean startsWrongly(Run run) {
        return IntStream.range(0, run.size())
                .anyMatch(step ->
                        run.call(step).op() == Call.Op.STATUS && run.trial().actionAt(step) <= 1 && run.isWrong(step));
    }

    /** The looks may show that it went wrong sooner. They cannot undo a failure, and give the machine player no further try. */
    private Run withLooks(Run run, int before) {
        int choice = IntStream.range(0, run.size())
                .filter(step -> run.call(step).op() == Call.Op.CHOOSE_MOVE)
                .findFirst()
                .orElse(-1);
        if (choice >= 0
                && choice <= before
                && run(run.finding().of(), new Trial(run.trial().steps().subList(0, choice)))
                        .filter(Run::goesWrong)
                        .isEmpty()) {
            return run;
        }
        Run looked = again(run);
        return looked.goesWrong() || !run.goesWrong() ? looked : run;
    }

    private Run again(Run run) {
        return run(run.finding().of(), run.trial()).orElse(run);
    }

    Optional<Run> run(Case one, Trial trial) {
        return program.apply(one.with(one.script().orElseThrow().with(trial.asked())))
                .map(found -> Run.of(trial, found));
    }

    /** The calls of a run up to a step, as a set-up, and then others. */
    Optional<Run> instead(Run run, int step, List<Trial.Step> others) {
        List<Trial.Step> steps = new ArrayList<>();
        for (Trial.Step earlier : run.trial().steps().subList(0, step)) {
            if (earlier.call().op() != Call.Op.TARGETS) {
                steps.add(earlier.asSetUp());
            }
        }
        steps.addAll(others);
        return run(run.finding().of(), new Trial(steps));
    }

    Walk walk(Run run) {
        Walk walk = Walk.of(run, habits, board);
        all.addAll(walk.seen());
        return walk;
    }

    /** Takes each game of a case up again by loading, until its own points are reached or one of them has failed. */
    void restart(Case one, Predicate<Point> own) {
        List<Walk> games = requireNonNull(walks.get(one.id()));
        for (Walk game : List.copyOf(games)) {
            Optional<Walk> last = Optional.of(game);
            for (int i = 0; i < MOST_RESTARTS && last.isPresent(); i++) {
                last = restarted(one, last.get(), own);
                last.ifPresent(games::add);
            }
        }
    }

    private Optional<Walk> restarted(Case one, Walk walk, Predicate<Point> own) {
        if (walk.run().stop().isPresent()
                || walk.seen().stream().anyMatch(seen -> seen.wrong() && own.test(seen.point()))) {
            return Optional.empty();
        }
        return (walk.run().inParts() ? afterAWrongBoard(one, walk, own) : fromAnUnreachedStep(one, walk, own))
                .map(this::walk);
    }

    /** What follows a wrong board may be right only by chance, so it is tried again whatever it gave. */
    private Optional<Run> afterAWrongBoard(Case one, Walk walk, Predicate<Point> own) {
        Trial trial = walk.run().trial();
        return walk.seen().stream()
                .filter(seen -> seen.wrong()
                        && seen.action().op() == Call.Op.ACT
                        && walk.run().call(seen.step()).op() == Call.Op.BOARD)
                .findFirst()
                .map(wrong -> wrong.step() + 1)
                .filter(next -> trial.steps().stream()
                        .skip(next)
                        .flatMap(step -> step.points().stream())
                        .anyMatch(own))
                .flatMap(next -> trials.reloaded(trial, next))
                .flatMap(rest -> run(one, rest))
                .filter(run -> IntStream.range(0, run.size())
                        .takeWhile(step -> run.trial().steps().get(step).origin() < 0)
                        .noneMatch(step -> run.isWrong(step) || run.stoppedAt(step)));
    }

    private Optional<Run> fromAnUnreachedStep(Case one, Walk walk, Predicate<Point> own) {
        List<Trial.Step> steps = walk.run().trial().steps();
        int lastWanted = walk.unreached().stream()
                .filter(step -> steps.get(step).points().stream().anyMatch(own))
                .reduce(-1, Math::max);
        Optional<Integer> from = walk.unreached().stream()
                .filter(step -> step <= lastWanted && steps.get(step).restart() != null)
                .findFirst();
        return from.flatMap(step -> restartedAt(one, walk.run().trial(), step));
    }

    /** The rest of a trial, by the first way that leads to a step's position. */
    private Optional<Run> restartedAt(Case one, Trial trial, int step) {
        Trial.Restart restart = requireNonNull(trial.steps().get(step).restart());
        for (Trial.Way way : Trial.Way.values()) {
            List<Object> key = List.of(restart.status(), way);
            int record = loadRecord.getOrDefault(key, 0);
            if (restart.routes().containsKey(way) && record > -MOST_FAILED_LOADS) {
                Optional<Run> run = run(one, trial.restarted(step, way));
                boolean works =
                        run.isPresent() && !Walk.of(run.get(), habits, board).setUpFailed();
                loadRecord.put(key, works ? Integer.MAX_VALUE : record - 1);
                if (works) {
                    return run;
                }
            }
        }
        return Optional.empty();
    }

    /** Tries a rule in positions that are reached by moves alone. */
    void play(Rule rule, Case like) {
        if (byPlaying.containsKey(rule)) {
            return;
        }
        // Games from the true board come to rarer positions, and may miss the squares that a program has wrong.
        boolean otherSide = opening.otherSideFirst();
        Reference reference = like.script().orElseThrow().reference();
        List<Observation> seen = observe(
                like,
                otherSide
                        ? trials.from("", true)
                                .map(Trials.OtherOpening::reference)
                                .orElse(reference)
                        : reference,
                trials.played(rule, otherSide));
        opening.wrongBoard().ifPresent(own -> seen.addAll(observe(like, own.reference(), own.played(rule))));
        byPlaying.put(rule, seen);
    }

    private List<Observation> observe(Case like, Reference reference, List<Trial> games) {
        Script script = like.script().orElseThrow();
        Case probe =
                Case.probe(like.id(), like.title(), like.topic(), new Script(reference, script.plan(), script.steps()));
        List<Observation> seen = new ArrayList<>();
        untilOneStops(probe, games).forEach(run -> seen.addAll(walk(run).seen()));
        return seen;
    }

    /** Each game that a program does not finish costs it time, so none is played after such a one. */
    private List<Run> untilOneStops(Case like, List<Trial> games) {
        List<Run> runs = new ArrayList<>();
        for (Trial trial : games) {
            Optional<Run> run = run(like, trial);
            run.ifPresent(runs::add);
            if (run.flatMap(Run::stop).isPresent()) {
                break;
            }
        }
        return runs;
    }
}
