package arbiter.grading.follow;

import arbiter.assignment.Expectation;
import arbiter.assignment.Requirement;
import arbiter.assignment.Script;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows one failed case past the faults that belong to other requirements. */
final class CaseFollower {
    private static final int MOST_DETOURS = 60;
    private static final int MOST_CALLS_ONE_BY_ONE = 16;

    /** A fault of other requirements that the case met. */
    record Met(List<Requirement> owners, Trial trial, Failure.Blocked.Link link, Optional<Finding> revealed) {}

    private final Finding first;
    private final Script script;
    private final Requirement own;
    private final List<Requirement> requirements;
    private final Prober prober;
    private final Routes.Habits habits;
    private final List<Met> met = new ArrayList<>();
    private final Set<Expectation> judgedMoves = new HashSet<>();
    private boolean judgedAny;
    private boolean unreached;

    CaseFollower(Finding first, Requirement own, List<Requirement> requirements, Prober prober, Routes.Habits habits) {
        this.first = first;
        this.own = own;
        this.requirements = requirements;
        this.prober = prober;
        this.habits = habits;
        script = first.of().script().orElseThrow();
    }

    List<Met> met() {
        return met;
    }

    /** The game of the case in which it first went wrong. */
    static Trial firstFailure(Finding first, Rules rules) {
        return new Trial(
                rules,
                new Route(List.of(), rules.opening(), List.of()),
                IntStream.range(0, first.of().script().orElseThrow().steps().size())
                        .boxed()
                        .toList(),
                first);
    }

    Followed follow() {
        boolean needsStatus = habits.statusTellsTurn()
                || !Collections.disjoint(own.topics(), List.of(Topics.TURN, Topics.FIRST_TURN, Topics.ENDING));
        Trial whole = firstFailure(first, prober.rules());
        if (!needsStatus && script.calls().get(first.step()).op() == Call.Op.STATUS) {
            met.add(new Met(owners(List.of(Topics.TURN), false), whole, Failure.Blocked.Link.SET_UP, Optional.empty()));
            met.removeIf(fault -> fault.owners().isEmpty());
        }
        if (first.deviation()
                .filter(wrong -> !wrong.expected()
                        .equals(script.steps().get(wrong.index()).expected()))
                .isPresent()) {
            return Followed.asItIs(first);
        }
        Collection<List<Integer>> games = IntStream.range(0, script.steps().size())
                .filter(i -> needsStatus || script.calls().get(i).op() != Call.Op.STATUS)
                .boxed()
                .collect(Collectors.groupingBy(script::startOf, TreeMap::new, Collectors.toList()))
                .values();
        for (List<Integer> game : games) {
            Optional<Trial> fault = pursue(asRun(game, needsStatus));
            if (fault.isPresent()) {
                Trial trial = fault.get();
                return met.isEmpty()
                        ? Followed.asItIs(first)
                        : new Followed(first, trial.finding(), Optional.of(alone(trial)), true);
            }
        }
        if (met.isEmpty()) {
            return Followed.asItIs(first);
        }
        Optional<Met> repeated = met.stream()
                .filter(fault -> fault.link() != Failure.Blocked.Link.SET_UP)
                .max(Comparator.comparing(Met::link));
        if (repeated.isEmpty() && judgedAny && (!unreached || enoughByPlay())) {
            boolean onlySetUp = met.stream()
                    .allMatch(fault -> Set.of(Call.Op.START, Call.Op.LOAD)
                            .contains(fault.trial().call().op()));
            return new Followed(
                    first,
                    new Finding(first.of(), Optional.empty(), onlySetUp && !unreached ? truth() : List.of()),
                    Optional.empty(),
                    onlySetUp && !unreached);
        }
        Met cause = repeated.orElse(met.get(met.size() - 1));
        Finding seen = cause.trial().finding();
        Failure blocked =
                new Failure.Blocked(seen.failure().orElseThrow(), cause.owners().get(0), cause.link());
        return new Followed(
                first, new Finding(seen.of(), Optional.of(blocked), seen.replies()), cause.revealed(), false);
    }

    private List<Script.Step> steps(List<Integer> indices) {
        return indices.stream().map(script.steps()::get).toList();
    }

    /** One game of the case, from the replies that it has already given where there are enough. */
    private Optional<Trial> asRun(List<Integer> game, boolean unchanged) {
        Route none = new Route(List.of(), prober.rules().opening(), List.of());
        int start = game.get(0);
        if (!unchanged || (first.replies().size() < start + game.size() && !game.contains(first.step()))) {
            return prober.run(none, steps(game), game);
        }
        Optional<Stop> stop =
                first.failure().orElse(null) instanceof Failure.Stopped stopped && game.contains(stopped.step())
                        ? Optional.of(stopped.stop())
                        : Optional.empty();
        return Optional.of(new Trial(
                prober.rules(),
                none,
                game,
                Judge.decide(
                        first.of().with(script.with(steps(game))),
                        first.replies().subList(start, Math.min(first.replies().size(), start + game.size())),
                        stop)));
    }

    /** Goes through one game, and gives the first failure that is the case's own. */
    private Optional<Trial> pursue(Optional<Trial> begun) {
        Deque<Optional<Trial>> open = new ArrayDeque<>(List.of(begun));
        while (!open.isEmpty()) {
            Trial trial = open.remove().orElse(null);
            if (trial == null || met.size() > MOST_DETOURS) {
                unreached = true;
                continue;
            }
            if (trial.finding().outcome() == Outcome.NOT_ATTEMPTED) {
                return Optional.of(trial);
            }
            int judgedUpTo =
                    trial.failed() ? trial.step() : trial.script().steps().size();
            List<Script.Step> judged =
                    trial.script().steps().subList(trial.route().steps().size(), judgedUpTo);
            judgedAny |= judged.stream().map(Script.Step::call).anyMatch(this::showsOwnWork);
            judgedMoves.addAll(moves(judged));
            if (trial.failed()) {
                Optional<Met> other = otherFault(trial);
                if (other.isEmpty()) {
                    return Optional.of(trial);
                }
                met.add(other.get());
                open.addAll(onwards(trial));
            }
        }
        return Optional.empty();
    }

    private boolean showsOwnWork(Call call) {
        return call.op() == Call.Op.LOAD
                ? !Collections.disjoint(own.topics(), List.of(Topics.LOAD, Topics.BAD_BOARD))
                : call.op() != Call.Op.START && !call.op().looks();
    }

    private Optional<Met> otherFault(Trial trial) {
        boolean setUp = trial.nextAction() < trial.script().steps().size()
                && trial.script().steps().get(trial.action()).expected().equals(Expectation.ACCEPTED);
        Call look = trial.script().calls().get(trial.step());
        List<String> topics = trial.call().op() == Call.Op.NEW_GAME
                        && look.op().looks()
                        && prober.replies(look).equals(trial.reply().stream().toList())
                ? List.of(look.op() == Call.Op.BOARD ? Topics.OPENING : Topics.FIRST_TURN)
                : Topics.of(trial);
        List<Requirement> direct = owners(topics, setUp);
        // A file or an attack may go wrong through a piece, whichever requirement the symptom belongs to.
        List<Requirement> behind = new Agreement(prober, habits)
                .behind(trial)
                .map(cause -> owners(Topics.of(cause), false))
                .orElse(List.of());
        boolean couldBeOwn = own.topics().contains(topics.get(topics.size() - 1)) && topics.size() > 1;
        Failure.Blocked.Link link = !behind.isEmpty() && (direct.isEmpty() || couldBeOwn)
                ? Failure.Blocked.Link.AGREES
                : couldBeOwn && !topics.get(0).equals(Topics.CAPTURE)
                        ? Failure.Blocked.Link.POSSIBLE
                        : Failure.Blocked.Link.SET_UP;
        return Optional.of(behind.isEmpty() ? direct : behind)
                .filter(owners -> !owners.isEmpty())
                .map(owners ->
                        new Met(owners, trial, link, met.isEmpty() ? Optional.empty() : Optional.of(alone(trial))));
    }

    /** The other requirements that a fault may belong to; none when it is the case's own. A set-up move belongs to an earlier one of the same topic, as a pawn's long move does before en passant. */
    private List<Requirement> owners(List<String> topics, boolean setUp) {
        String topic =
                topics.stream().filter(habits.faulty()::contains).findFirst().orElse(topics.get(topics.size() - 1));
        List<Requirement> owners = requirements.stream()
                .filter(other -> other.topics().contains(topic))
                .toList();
        return owners.contains(own)
                ? owners.subList(0, setUp && habits.faulty().contains(topic) ? owners.indexOf(own) : 0)
                : owners;
    }

    /** What is left of a game after a fault of another requirement. */
    private List<Optional<Trial>> onwards(Trial trial) {
        boolean replied = trial.reply().filter(reply -> !Reply.endsCase(reply)).isPresent();
        boolean complete =
                trial.finding().replies().size() == trial.script().steps().size();
        Call.Op failed = trial.script().calls().get(trial.step()).op();
        // A later look at the same call is still valid, and so is what follows a call that changed nothing or is taken
        // back.
        boolean harmless = !Set.of(Call.Op.START, Call.Op.NEW_GAME, Call.Op.LOAD, Call.Op.MOVE, Call.Op.PLAY)
                        .contains(trial.call().op())
                || (failed == Call.Op.STATUS && Topics.of(trial).contains(Topics.ENDING))
                || (failed.looks()
                        && trial.call().op() == Call.Op.MOVE
                        && trial.script().calls().stream()
                                .skip(trial.nextAction())
                                .findFirst()
                                .equals(Optional.of(Call.UNDO)));
        if (replied && complete && (harmless || failsOwnLookToo(trial))) {
            return List.of(Optional.of(trial.goingOn()));
        }
        List<Integer> left = trial.origins()
                .subList(
                        trial.nextAction() - trial.route().steps().size(),
                        trial.origins().size());
        if (left.isEmpty()) {
            return List.of();
        }
        if (failed == Call.Op.START || (first.of().random() && trial.finding().outcome() == Outcome.TIMED_OUT)) {
            return List.of(Optional.empty());
        }
        Optional<Trial> atOnce = from(left);
        List<List<Integer>> calls = List.copyOf(left.stream()
                .collect(Collectors.groupingBy(script::actionAt, TreeMap::new, Collectors.toList()))
                .values());
        return atOnce.isPresent() || calls.size() == 1 || calls.size() > MOST_CALLS_ONE_BY_ONE
                ? List.of(atOnce)
                : calls.stream().map(this::from).toList();
    }

    private Optional<Trial> from(List<Integer> indices) {
        ReferenceGame game = new ReferenceGame(prober.rules());
        script.calls().subList(script.startOf(indices.get(0)), indices.get(0)).forEach(call -> Truth.reply(game, call));
        return prober.reach(game.position(), steps(indices), indices, habits);
    }

    /** A trial's failure with nothing before it but a plain set-up, so that it can be matched with one mistake. */
    private Finding alone(Trial trial) {
        if (trial.step() < 0
                || Set.of(Call.Op.START, Call.Op.NEW_GAME, Call.Op.LOAD, Call.Op.UNDO)
                        .contains(trial.call().op())) {
            return trial.finding();
        }
        ReferenceGame game = new ReferenceGame(prober.rules());
        List<Script.Step> steps = new ArrayList<>(List.of(
                Truth.step(game, Call.START),
                Truth.step(
                        game,
                        new Call.Load(prober.rules()
                                .files()
                                .write(trial.gameBeforeAction().position())))));
        steps.addAll(trial.script().steps().subList(trial.action(), trial.step() + 1));
        List<Reply> replies = Stream.concat(
                        Stream.of(Reply.DONE, Reply.DONE),
                        trial.finding().replies().stream()
                                .limit(trial.step() + 1L)
                                .skip(trial.action()))
                .toList();
        return Judge.decide(
                first.of().with(script.with(steps)),
                replies,
                trial.finding().failure().orElse(null) instanceof Failure.Stopped stopped
                        ? Optional.of(stopped.stop())
                        : Optional.empty());
    }

    /** The reference's replies to the first steps of the case. */
    private List<Reply> truth() {
        ReferenceGame game = new ReferenceGame(prober.rules());
        return script.calls().stream().map(call -> Truth.reply(game, call)).toList();
    }

    private static List<Expectation> moves(List<Script.Step> steps) {
        return steps.stream()
                .filter(step -> step.call().op() == Call.Op.MOVE)
                .map(Script.Step::expected)
                .toList();
    }

    /** Of a list of moves to try, play may not lead to every one. An accepted and a refused one are then evidence enough. */
    private boolean enoughByPlay() {
        return script.plan().steps().isEmpty()
                && judgedMoves.containsAll(moves(script.steps()))
                && !judgedMoves.isEmpty();
    }

    private boolean failsOwnLookToo(Trial trial) {
        Trial later = trial.goingOn();
        return trial.step() > trial.action()
                && !Set.of(Call.Op.START, Call.Op.LOAD).contains(trial.call().op())
                && later.step() >= 0
                && later.step() < trial.nextAction()
                && !Collections.disjoint(own.topics(), Topics.of(later));
    }
}
