package arbiter.grading.ledger;

import static java.util.Objects.requireNonNull;

import arbiter.game.Board;
import java.util.Comparator;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.RuleOrder;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Gives each wrong answer to one fault. The rules are taken in order, and a failure is its own rule's unless an earlier
 * fault would cause it. So inference can remove a double charge, and never adds a charge for what was not seen to fail.
 */
final class Attribution {
    /** Failures in so many topics at once are taken for a fault in the code that all moves share. */
    private static final int TOPICS_OF_A_SHARED_FAULT = 3;

    private final RuleOrder order;
    private final MoveComparison comparison;
    private final List<Observation> all;
    private final Map<Rule, List<Observation>> byRule;
    private final Map<Rule, Fault> faults;
    private final Map<Observation, Fault> blamed = new LinkedHashMap<>();

    Attribution(RuleOrder order, Inquiry inquiry, MoveComparison comparison) {
        this.order = order;
        this.comparison = comparison;
        all = inquiry.all();
        faults = new TreeMap<>(order);
        byRule = all.stream()
                .collect(Collectors.groupingBy(Observation::rule, () -> new TreeMap<>(order), Collectors.toList()));
        List<Observation> open = new ArrayList<>(all.stream()
                .filter(seen -> seen.wrong()
                        && !comparison.agrees(seen)
                        && comparison.repeated(seen).isEmpty())
                .toList());
        chargeSharedCode(open);
        chargeStrayPromotions(open, inquiry.board());
        chargeCrashingOutcomes(open);
        Map<Observation, Observation> sameCrash = sameCrashes(open);
        open.removeIf(sameCrash::containsKey);
        for (Rule rule : byRule.keySet()) {
            judge(rule, open.stream().filter(seen -> seen.rule().equals(rule)).toList());
        }
        sameCrash.forEach((failure, first) -> blamed.put(failure, of(first)));
        for (Observation failure : all) {
            if (failure.wrong() && !blamed.containsKey(failure)) {
                blamed.put(failure, comparison.repeated(failure).map(this::of).orElseGet(() -> behindAgreement(failure)));
            }
        }
    }

    /** In the order of their rules. */
    List<Fault> faults() {
        return List.copyOf(faults.values());
    }

    Optional<Fault> of(Rule rule) {
        return Optional.ofNullable(faults.get(rule));
    }

    /** Whether a wrong answer is the one that the program's own {@code move} gives. */
    boolean agrees(Observation seen) {
        return comparison.agrees(seen);
    }

    /** Whether another method is wrong just as the program's own {@code move} is, or crashes on the same line. */
    boolean repeatsMove(Observation seen) {
        return comparison.agrees(seen)
                || (seen.site().isPresent()
                        && seen.action().op() != Call.Op.MOVE
                        && of(seen).failures().stream()
                                .anyMatch(failure -> failure.judgesMove()
                                        && (failure.site().equals(seen.site()) || bothUnwritten(failure, seen))));
    }

    Fault of(Observation failure) {
        return requireNonNull(blamed.get(failure));
    }

    List<Observation> observed(Rule rule) {
        return byRule.getOrDefault(rule, List.of());
    }

    private Fault charge(Rule rule, Observation failure) {
        Fault fault = faults.computeIfAbsent(
                rule,
                any -> new Fault(
                        rule,
                        all.stream()
                                .filter(seen -> !seen.wrong()
                                        && (seen.rule().equals(rule)
                                                || rule.equals(seen.point().broad())))
                                .toList()));
        fault.add(failure);
        blamed.put(failure, fault);
        return fault;
    }

    /** Where no piece can capture, or reach an edge, the fault is not in each piece's rule. */
    private void chargeSharedCode(List<Observation> open) {
        // A piece that never moves has a fault of its own, unless none does.
        Set<Optional<String>> moving = all.stream()
                .filter(seen -> seen.point().broad() != null && !seen.wrong())
                .map(seen -> seen.point().trait(Trait.Kind.PIECE))
                .collect(Collectors.toSet());
        for (boolean onlyCaptures : moving.isEmpty() ? List.of(false) : List.of(true, false)) {
            Predicate<Observation> concerned = seen -> seen.point().broad() != null
                    && (moving.isEmpty() || moving.contains(seen.point().trait(Trait.Kind.PIECE)))
                    && (!onlyCaptures
                            || CommonRules.CAPTURES.equals(seen.point().broad()));
            List<Observation> wrong = open.stream().filter(concerned).toList();
            for (Scope scope : Scope.widest(
                    wrong,
                    all.stream()
                            .filter(seen -> !seen.wrong() && concerned.test(seen))
                            .toList())) {
                List<Observation> covered = wrong.stream().filter(scope::holds).toList();
                Optional<Rule> shared = sharedRule(scope, covered, onlyCaptures, moving.size() == 1);
                if (shared.isPresent()) {
                    covered.forEach(failure -> charge(shared.get(), failure));
                    open.removeIf(blamed::containsKey);
                    break;
                }
            }
        }
    }

    /** The one rule that answers for all the failures of a scope, if they lie in too many topics to be separate faults. */
    private Optional<Rule> sharedRule(Scope scope, List<Observation> covered, boolean captures, boolean onePiece) {
        int topics = topics(covered, Observation::rule).size();
        long pieces = covered.stream()
                .map(seen -> seen.point().trait(Trait.Kind.PIECE))
                .distinct()
                .count();
        Rule common = captures ? CommonRules.CAPTURES : CommonRules.EVERY_SQUARE;
        if (scope.isOnly(Trait.Kind.EDGE) || scope.isOnly(Trait.Kind.ONTO_EDGE)) {
            return Optional.of(common).filter(any -> (topics > 1 || covered.stream().allMatch(Observation::isRefusedAsOffTheBoard)) && (pieces > 1 || onePiece));
        }
        return Optional.of(common)
                .filter(any -> topics >= TOPICS_OF_A_SHARED_FAULT && pieces > 1 && !restOnOneRule(covered));
    }

    private static Set<Topic> topics(List<Observation> some, Function<Observation, Rule> rule) {
        return some.stream().map(rule).map(Rule::topic).collect(Collectors.toSet());
    }

    private static boolean restOnOneRule(List<Observation> some) {
        return some.stream()
                .map(Observation::rule)
                .distinct()
                .anyMatch(rule -> some.stream()
                        .allMatch(seen -> seen.rule().equals(rule)
                                || seen.point().restsOn().contains(rule)));
    }

    /** A piece that changes its kind where it should not shows a fault in the rule that changes pieces so. */
    private void chargeStrayPromotions(List<Observation> open, Board board) {
        for (Observation failure : open) {
            Optional<Character> piece = failure.becomes(board);
            if (piece.isPresent()) {
                all.stream()
                        .filter(seen -> !seen.wrong() && !CommonRules.contains(seen.rule()) && seen.becomes(board).equals(piece))
                        .map(Observation::rule)
                        .min(order)
                        .ifPresent(rule -> charge(rule, failure));
            }
        }
        open.removeIf(blamed::containsKey);
    }

    /** Moves that crash on one line, and only where a rule is to decide their outcome, show a fault in that rule. */
    private void chargeCrashingOutcomes(List<Observation> open) {
        Map<String, List<Observation>> sites = open.stream()
                .filter(failure -> failure.site().isPresent() && failure.judgesMove())
                .collect(Collectors.groupingBy(failure -> failure.site().orElseThrow(), TreeMap::new, Collectors.toList()));
        for (List<Observation> crashes : sites.values()) {
            List<Observation> looked = crashes.stream().filter(crash -> !crash.outcomes().isEmpty()).toList();
            looked.stream()
                    .flatMap(crash -> crash.outcomes().stream())
                    .distinct()
                    .filter(rule -> observed(rule).stream().noneMatch(seen -> !seen.wrong() && !seen.point().negative())
                            && 2 * looked.stream().filter(crash -> crash.outcomes().contains(rule)).count() > crashes.size()
                            && crashes.stream().allMatch(this::worksAtTimes))
                    .max(order)
                    .ifPresent(rule -> crashes.forEach(crash -> charge(rule, crash)));
        }
        open.removeIf(blamed::containsKey);
    }

    private boolean worksAtTimes(Observation failure) {
        return observed(failure.rule()).stream().anyMatch(seen -> !seen.wrong() && seen.isLike(failure));
    }

    /** Crashes on one line are one fault, of the rule whose answers they spoil most. Gives the others, each with one of that rule's. */
    private Map<Observation, Observation> sameCrashes(List<Observation> open) {
        Map<String, Map<Rule, List<Observation>>> sites = new TreeMap<>();
        for (Observation failure : open) {
            failure.site()
                    .ifPresent(site -> sites.computeIfAbsent(site, any -> new TreeMap<>(order))
                            .computeIfAbsent(failure.rule(), any -> new ArrayList<>())
                            .add(failure));
        }
        Map<Observation, Observation> others = new LinkedHashMap<>();
        for (Map<Rule, List<Observation>> site : sites.values()) {
            ToDoubleFunction<List<Observation>> spoilt = crashes -> crashes.size()
                    / (1.0
                            + observed(crashes.get(0).rule()).stream()
                                    .filter(crashes.get(0)::isLike)
                                    .count());
            // The other methods ask the rules of a move, and not the other way round.
            boolean inMove = site.values().stream().anyMatch(crashes -> crashes.get(0).judgesMove());
            List<List<Observation>> causes = site.values().stream()
                    .filter(crashes -> !inMove || crashes.get(0).judgesMove())
                    .toList();
            double most = causes.stream().mapToDouble(spoilt).max().orElseThrow();
            Observation first = causes.stream()
                    .filter(crashes -> spoilt.applyAsDouble(crashes) >= 0.6 * most)
                    .findFirst()
                    .orElseThrow()
                    .get(0);
            site.values().stream()
                    .flatMap(List::stream)
                    .filter(crash -> !crash.rule().equals(first.rule()))
                    .forEach(crash -> others.put(crash, first));
        }
        return others;
    }

    private void judge(Rule rule, List<Observation> failures) {
        List<Observation> own = new ArrayList<>();
        for (Observation failure : failures) {
            excuse(failure).ifPresentOrElse(fault -> blamed.put(failure, fault), () -> own.add(failure));
        }
        if (own.isEmpty()) {
            return;
        }
        List<Observation> right = observed(rule).stream()
                .filter(seen -> !seen.wrong() && own.stream().anyMatch(seen::isLike))
                .toList();
        boolean byLoadedState = !right.isEmpty()
                && own.stream().allMatch(Attribution::hasLoadedState)
                && right.stream().noneMatch(Attribution::hasLoadedState);
        boolean confined = isConfined(own, right);
        for (Observation failure : own) {
            charge(byLoadedState ? CommonRules.LOADS_STATE : confined ? narrow(failure) : rule, failure);
        }
    }

    private static boolean hasLoadedState(Observation seen) {
        return seen.point().traits().contains(Trait.LOADED_STATE);
    }

    /** Whether a common rule holds for each side, and fails only on the moves of one topic. */
    private boolean isConfined(List<Observation> wrong, List<Observation> right) {
        Set<Topic> topics = topics(wrong, this::narrow);
        return topics.size() == 1
                && wrong.get(0).action().op() == Call.Op.MOVE
                && (wrong.get(0).rule().equals(CommonRules.TURN_PASSES)
                        || !topics.containsAll(topics(right, this::narrow)))
                && wrong.stream().allMatch(failure -> right.stream().anyMatch(seen -> sameSide(seen, failure)));
    }

    /** In a game where a side may move again, a turn that now and then does not pass is a fault in that rule. */
    private Rule narrow(Observation seen) {
        return seen.rule().equals(CommonRules.TURN_PASSES)
                ? movesAgain().orElse(seen.rule())
                : Objects.requireNonNullElse(seen.point().narrow(), seen.rule());
    }

    private Optional<Rule> movesAgain() {
        return byRule.keySet().stream()
                .filter(rule -> !CommonRules.contains(rule)
                        && observed(rule).stream()
                                .anyMatch(seen -> seen.point().aspect() == Aspect.TURN
                                        && !seen.point().negative()))
                .findFirst();
    }

    private static boolean sameSide(Observation one, Observation other) {
        return one.point().trait(Trait.Kind.SIDE).equals(other.point().trait(Trait.Kind.SIDE));
    }

    private Optional<Fault> excuse(Observation failure) {
        Point point = failure.point();
        if (point.rule().equals(CommonRules.OVER_REFUSES)) {
            // A program that missed the end plays on for that reason.
            Optional<Observation> missedEnd = blamed.keySet().stream()
                    .filter(seen -> seen.run().equals(failure.run()) && seen.step() < failure.step() && seen.point().aspect() == Aspect.END)
                    .findFirst();
            if (missedEnd.isPresent()) {
                return missedEnd.map(this::of);
            }
        }
        List<Fault> suspects = List.copyOf(faults.values());
        Optional<Boolean> findsAMove = suspects.stream().anyMatch(Fault::misjudgesMoves)
                ? comparison.findsAMove(failure)
                : Optional.empty();
        if (findsAMove.equals(Optional.of(false))) {
            // By its own moves too the side is stuck, so no fault in them is the cause.
            suspects = suspects.stream().filter(fault -> !fault.misjudgesMoves()).toList();
        }
        for (Fault fault : suspects) {
            if ((point.restsOn().contains(fault.rule()) && fault.wouldCause(failure))
                    || point.touches().contains(fault.rule())
                    || (failure.run().call(failure.step()).op() != Call.Op.MOVE
                            && failure.action().op() != Call.Op.PLAY
                            && answersAtTimes(failure)
                            && fault.failures().stream()
                                    .anyMatch(move -> move.judgesMove() && bothUnwritten(move, failure)))) {
                return Optional.of(fault);
            }
        }
        if (findsAMove.orElse(false) && suspects.stream().anyMatch(Fault::acceptsIllegalMoves)) {
            return suspects.stream()
                    .filter(Fault::acceptsIllegalMoves)
                    .min(Comparator.comparing(fault -> !fault.misjudges(point.bystanders())));
        }
        if (point.bystanders().isEmpty() || (point.aspect() == Aspect.TURN && movesAgain().isEmpty())
                || (failsThroughout(failure) && !findsAMove.orElse(false))) {
            return Optional.empty();
        }
        return suspects.stream()
                .filter(fault -> !fault.rule().equals(point.rule())
                        && isBasic(fault.rule())
                        && (fault.misjudges(point.bystanders()) || missesSomeAttacks(fault)))
                .findFirst();
    }

    /** A rule of check that is kept at times errs in what attacks, whichever piece it then lets move. */
    private static boolean missesSomeAttacks(Fault fault) {
        return fault.rule().topic().equals(Topic.CHECK) && !fault.isWhole();
    }

    private static boolean bothUnwritten(Observation one, Observation other) {
        return one.symptom() == Observation.Symptom.UNWRITTEN && other.symptom() == Observation.Symptom.UNWRITTEN;
    }

    /** A method that answers at times is written, and what throws at others is a piece's rule that it asks. */
    private boolean answersAtTimes(Observation failure) {
        Call.Op op = failure.run().call(failure.step()).op();
        return failure.symptom() == Observation.Symptom.UNWRITTEN
                && all.stream()
                        .anyMatch(seen -> seen.run().call(seen.step()).op() == op
                                && seen.symptom() != Observation.Symptom.UNWRITTEN);
    }

    /** Whether a side gets a rule wrong on every board, which no piece that merely stands by would explain. */
    private boolean failsThroughout(Observation failure) {
        List<Observation> alike = observed(failure.rule()).stream()
                .filter(seen -> seen.isLike(failure) && sameSide(seen, failure))
                .toList();
        return alike.size() > 2
                && alike.stream().allMatch(Observation::wrong)
                && !failure.rule().topic().isStrength();
    }

    /** The rules that come after check, as castling does, bear on no other move. */
    private boolean isBasic(Rule rule) {
        if (CommonRules.contains(rule)) {
            return List.of(CommonRules.EVERY_SQUARE, CommonRules.CAPTURES, CommonRules.FREE_SQUARE)
                    .contains(rule);
        }
        return rule.topic().equals(Topic.CHECK)
                || order.named().stream()
                        .noneMatch(check -> check.topic().equals(Topic.CHECK) && order.compare(check, rule) < 0);
    }

    /** The fault of {@code move} that another method repeats. Only if no case met any is one first seen here. */
    private Fault behindAgreement(Observation failure) {
        List<String> piece = failure.point().trait(Trait.Kind.PIECE).stream().toList();
        Rule likeliest = narrow(failure);
        List<Fault> ofMoves = faults.values().stream()
                .filter(fault ->
                        fault.failures().stream().anyMatch(seen -> seen.action().op() == Call.Op.MOVE))
                .toList();
        return ofMoves.stream()
                .filter(fault -> fault.misjudges(piece))
                .findFirst()
                .or(() -> ofMoves.stream()
                        .filter(fault -> failure.point().narrow() == null
                                || fault.rule().topic().equals(Topic.TURN)
                                || fault.rule().topic().equals(Topic.CHECK))
                        .findFirst())
                .or(() -> ofMoves.stream()
                        .filter(Fault::misjudgesMoves)
                        .findFirst())
                .orElseGet(() -> charge(likeliest, failure));
    }
}
