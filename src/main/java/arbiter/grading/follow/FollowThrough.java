package arbiter.grading.follow;

import static java.util.Objects.requireNonNull;

import arbiter.api.Game;
import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.Script;
import arbiter.game.Rules;
import arbiter.game.mistakes.HouseRule;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.judge.Judge;
import arbiter.grading.score.CaseResult;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sees that each fault is paid for once. Where a case went wrong through a fault of another requirement, it is taken up
 * again from the right position, reached another way. Tasks that share points by weight are left as they are.
 */
public final class FollowThrough {
    private final Assignment assignment;
    private final List<Requirement> requirements;
    private final Optional<Rules> rules;
    private final Optional<Routes> routes;

    public FollowThrough(Assignment written) {
        requirements = written.requirements();
        rules = written.reference().rules().filter(any -> !requirements.isEmpty());
        routes = rules.map(Routes::new);
        assignment = rules.map(known -> written.withTasks(written.tasks().stream()
                        .map(task -> task.mapping(one -> checked(one, known)))
                        .toList()))
                .orElse(written);
    }

    /** The assignment whose cases check their set-up, which is the one to run. */
    public Assignment assignment() {
        return assignment;
    }

    private Optional<Requirement> requirement(Case one) {
        return requirements.stream()
                .filter(wanted -> wanted.id().equals(one.requirement()))
                .findFirst();
    }

    /** A case that only looks at the start of a game has no set-up. */
    private Optional<Requirement> followed(Case one) {
        return one.script()
                .flatMap(script -> requirement(one)
                        .filter(own -> Collections.disjoint(own.topics(), List.of(Topics.OPENING, Topics.FIRST_TURN))
                                || script.calls().stream().anyMatch(call -> call.op() == Call.Op.MOVE)));
    }

    private Case checked(Case one, Rules known) {
        return followed(one).isPresent()
                ? one.with(SetUpChecks.added(one.script().orElseThrow(), known))
                : one;
    }

    /** Whether nothing that other cases show can change this finding. */
    public boolean settled(Finding finding) {
        return (rules.isEmpty() && !(assignment.reference() instanceof Reference.Recorded))
                || followed(finding.of()).isEmpty()
                || (!finding.outcome().wrong() && onlyRefused(finding).isEmpty());
    }

    /** @param program runs a case; gives nothing once it can run no more */
    public List<Followed> follow(List<Finding> findings, Function<Case, Optional<Finding>> program) {
        if (assignment.reference() instanceof Reference.Recorded) {
            return findings.stream()
                    .map(found -> new Followed(found, blockedAtSetUp(found), Optional.empty(), true))
                    .toList();
        }
        Map<String, Followed> all = new LinkedHashMap<>();
        findings.forEach(found -> all.put(found.of().id(), Followed.asItIs(found)));
        // Visible and written cases come first, in case the time runs out.
        List<Finding> failures = findings.stream()
                .filter(found -> !settled(found) && found.step() >= 0)
                .sorted(Comparator.comparing((Finding found) -> found.of().hidden())
                        .thenComparing(found -> found.of().random()))
                .toList();
        if (!failures.isEmpty()) {
            List<Routes.Way> ways = new ArrayList<>(List.of(Routes.Way.values()));
            Function<Case, Prober> probers =
                    one -> new Prober(rules.orElseThrow(), routes.orElseThrow(), ways, one, program);
            Set<String> faulty = new HashSet<>();
            findings.stream().filter(found -> found.step() >= 0).forEach(found -> faulty.addAll(ownTopic(found)));
            Routes.Habits habits =
                    probers.apply(failures.get(0).of()).habits(!refusesAll(Call.Op.LOAD, findings), faulty);
            Map<String, List<CaseFollower.Met>> met = new LinkedHashMap<>();
            // A fault that lay behind another may explain other failures, which are then followed once more.
            for (int round = 0, known = -1; round < 2 && faulty.size() > known; round++) {
                known = faulty.size();
                for (Finding failure : failures) {
                    CaseFollower follower = new CaseFollower(
                            failure,
                            followed(failure.of()).orElseThrow(),
                            requirements,
                            probers.apply(failure.of()),
                            habits);
                    Followed before = requireNonNull(all.get(failure.of().id()));
                    if (round == 0 || before.last().outcome().wrong()) {
                        all.put(failure.of().id(), follower.follow());
                        met.put(failure.of().id(), follower.met());
                    }
                }
                all.values().stream()
                        .filter(one -> !isBlocked(one.last()))
                        .flatMap(one -> one.revealed().stream())
                        .filter(found -> found.step() >= 0)
                        .forEach(found -> faulty.addAll(ownTopic(found)));
            }
            chargeUnpaid(all, met);
            blockBareRefusals(all, findings);
        }
        return List.copyOf(all.values());
    }

    /** Without the rules no other route can be found, but a failure in starting or loading is still not the case's own. */
    private Finding blockedAtSetUp(Finding found) {
        Script script = found.of().script().orElseThrow();
        Script.Step action = script.steps().get(script.actionAt(Math.max(0, found.step())));
        String topic = action.call().op() == Call.Op.START
                ? (found.step() > 0 && script.calls().get(found.step()).op() == Call.Op.STATUS
                        ? Topics.FIRST_TURN
                        : Topics.OPENING)
                : action.call().op() == Call.Op.LOAD && action.expected().equals(Expectation.ACCEPTED)
                        ? Topics.LOAD
                        : "";
        return requirements.stream()
                .filter(by -> found.step() >= 0
                        && followed(found.of()).isPresent()
                        && by.topics().contains(topic)
                        && !by.id().equals(found.of().requirement()))
                .findFirst()
                .map(by -> new Finding(
                        found.of(),
                        Optional.of(
                                new Failure.Blocked(found.failure().orElseThrow(), by, Failure.Blocked.Link.SET_UP)),
                        found.replies()))
                .orElse(found);
    }

    /** The topic of a failure, where it is plain and is one of the case's own. */
    private List<String> ownTopic(Finding found) {
        List<String> topics = Topics.of(CaseFollower.firstFailure(found, rules.orElseThrow()));
        List<String> meant = topics.subList(topics.size() - 1, topics.size());
        return (topics.size() == 1 || topics.get(0).equals(Topics.CAPTURE))
                        && requirement(found.of())
                                .filter(own -> own.topics().containsAll(meant))
                                .isPresent()
                ? Stream.concat(
                                meant.stream(),
                                assignment.reference().known().orElseThrow().houseRules().stream()
                                        .filter(rule -> meant.contains(rule.name()))
                                        .map(HouseRule::topic))
                        .toList()
                : List.of();
    }

    private static boolean isBlocked(Finding finding) {
        return finding.failure().orElse(null) instanceof Failure.Blocked;
    }

    /** A fault that its own requirement's cases missed is charged to that requirement by the first case that met it. */
    private void chargeUnpaid(Map<String, Followed> all, Map<String, List<CaseFollower.Met>> met) {
        Set<String> charged = all.values().stream()
                .map(Followed::last)
                .filter(found -> found.failure().isPresent() && !isBlocked(found))
                .map(found -> found.of().requirement())
                .collect(Collectors.toCollection(HashSet::new));
        met.forEach((id, faults) -> {
            Followed one = requireNonNull(all.get(id));
            faults.stream()
                    .filter(fault -> (one.last().failure().isEmpty() || isBlocked(one.last()))
                            && fault.owners().stream().noneMatch(owner -> charged.contains(owner.id())))
                    .findFirst()
                    .ifPresent(unpaid -> {
                        Finding seen = unpaid.trial().finding();
                        charged.add(unpaid.owners().get(0).id());
                        all.put(
                                id,
                                new Followed(
                                        one.first(),
                                        new Finding(
                                                seen.of()
                                                        .speakingFor(unpaid.owners()
                                                                .get(0)
                                                                .id()),
                                                seen.failure(),
                                                seen.replies()),
                                        unpaid.revealed(),
                                        false));
                    });
        });
    }

    /** The call that a case only ever wants refused. */
    private static Optional<Call.Op> onlyRefused(Finding finding) {
        List<Script.Step> steps = finding.of().script().orElseThrow().steps();
        return Stream.of(Call.Op.LOAD, Call.Op.MOVE)
                .filter(op -> steps.stream()
                        .anyMatch(step -> step.call().op() == op && step.expected() instanceof Expectation.Refusal))
                .findFirst();
    }

    /** A method that refuses everything has shown nothing by refusing what it should. */
    private void blockBareRefusals(Map<String, Followed> all, List<Finding> findings) {
        for (Call.Op op : List.of(Call.Op.LOAD, Call.Op.MOVE)) {
            boolean refusesAll = refusesAll(op, findings);
            requirements.stream()
                    .filter(by -> refusesAll && by.topics().contains(op == Call.Op.LOAD ? Topics.LOAD : Topics.TURN))
                    .findFirst()
                    .ifPresent(by ->
                            all.replaceAll((id, one) -> one.last().failure().isEmpty()
                                            && followed(one.first().of()).isPresent()
                                            && onlyRefused(one.first()).equals(Optional.of(op))
                                    ? new Followed(
                                            one.first(),
                                            Finding.failed(
                                                    one.first().of(),
                                                    new Failure.Blocked(
                                                            new Failure.Stated(
                                                                    Outcome.FAILED,
                                                                    Message.of(
                                                                            "failure.refusesAll",
                                                                            op == Call.Op.LOAD ? "load()" : "move()")),
                                                            by,
                                                            Failure.Blocked.Link.SET_UP)),
                                            Optional.empty(),
                                            false)
                                    : one));
        }
    }

    /** The results of a program in this JVM. */
    public List<CaseResult> inProcess(Supplier<Game> games) {
        return follow(
                        assignment.cases().stream()
                                .map(one -> Judge.inProcess(one, games))
                                .toList(),
                        one -> Optional.of(Judge.inProcess(one, games)))
                .stream()
                .map(one -> one.last().result())
                .toList();
    }

    private static boolean refusesAll(Call.Op op, List<Finding> findings) {
        List<Reply> answers = findings.stream()
                .filter(found -> found.of().script().isPresent())
                .flatMap(found -> IntStream.range(0, found.replies().size())
                        .filter(i -> {
                            Script.Step step =
                                    found.of().script().orElseThrow().steps().get(i);
                            return step.call().op() == op && step.expected().equals(Expectation.ACCEPTED);
                        })
                        .mapToObj(found.replies()::get))
                .toList();
        return !answers.isEmpty() && !answers.contains(Reply.DONE);
    }
}
