package arbiter.grading.ledger;

import static java.util.Objects.requireNonNull;

import arbiter.api.MoveError;
import arbiter.game.Board;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.RuleOrder;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the failures of several rules that have one cause, before any is taken for its own rule's. */
final class SharedCauses {
    /** Failures in so many topics at once are taken for a fault in the code that all moves share. */
    private static final int TOPICS_OF_A_SHARED_FAULT = 3;

    private final Evidence evidence;
    private final RuleOrder order;
    private final List<Observation> all;
    private final List<Observation> open;
    private final Map<Observation, Rule> rules = new LinkedHashMap<>();

    SharedCauses(Evidence evidence, List<Observation> failures, Board board) {
        this.evidence = evidence;
        order = evidence.order();
        all = evidence.all();
        open = new ArrayList<>(failures);
        findSharedCode();
        keepCrashesTogether();
        findStrayPromotions(board);
        findCrashingOutcomes();
        findIdleAnswers();
        findValuesNeverShown();
    }

    /** The failures that are another rule's, each with that rule. */
    Map<Observation, Rule> rules() {
        return rules;
    }

    /** Where no piece can capture, or reach an edge, the fault is not in each piece's rule. */
    private void findSharedCode() {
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
                    covered.forEach(failure -> rules.put(failure, shared.get()));
                    kingsThatShunTheSame(scope).forEach(failure -> rules.put(failure, shared.get()));
                    open.removeIf(rules::containsKey);
                    break;
                }
            }
        }
    }

    /** A scope may cover only some of the moves that crash on one line, and they are all one fault. */
    private void keepCrashesTogether() {
        likeASharedCrash().forEach((failure, first) -> {
            if (failure.judgesMove()) {
                rules.put(failure, requireNonNull(rules.get(first)));
            }
        });
        open.removeIf(rules::containsKey);
    }

    /** The open failures on the line of a shared fault that only ever crashes there, each with one of that fault's. */
    private Map<Observation, Observation> likeASharedCrash() {
        Map<Rule, Set<Optional<String>>> sites = new HashMap<>();
        rules.forEach((failure, rule) ->
                sites.computeIfAbsent(rule, any -> new HashSet<>()).add(failure.site()));
        Map<Optional<String>, Observation> firsts = new HashMap<>();
        rules.forEach((failure, rule) -> {
            if (requireNonNull(sites.get(rule)).size() == 1) {
                firsts.putIfAbsent(failure.site(), failure);
            }
        });
        Map<Observation, Observation> alike = new LinkedHashMap<>();
        for (Observation failure : open) {
            Observation first = firsts.get(failure.site());
            if (first != null && siteOf(failure).isPresent() && failure.symptom() != Observation.Symptom.UNWRITTEN) {
                alike.put(failure, first);
            }
        }
        return alike;
    }

    /** A crash on a damaged save is a fault of its own: the same calls have just worked on the whole file. */
    private static Optional<String> siteOf(Observation failure) {
        return failure.site().filter(any -> !failure.rule().equals(KeepingRules.SURVIVES_DAMAGE));
    }

    /** Where pieces stay put to shield their king from some enemy, a king that will not face that enemy obeys the same rule. */
    private List<Observation> kingsThatShunTheSame(Scope scope) {
        if (!scope.isOnly(Trait.Kind.SHIELDS)) {
            return List.of();
        }
        Trait exposed = new Trait(Trait.Kind.EXPOSED, scope.traits().get(0).value());
        return open.stream()
                .filter(seen -> seen.point().traits().contains(exposed))
                .toList();
    }

    /** The one rule that answers for all the failures of a scope, if they lie in too many topics to be separate faults. */
    private Optional<Rule> sharedRule(Scope scope, List<Observation> covered, boolean captures, boolean onePiece) {
        int topics = topics(covered, Observation::rule).size();
        long pieces = covered.stream()
                .map(seen -> seen.point().trait(Trait.Kind.PIECE))
                .distinct()
                .count();
        Rule common = captures ? CommonRules.CAPTURES : CommonRules.EVERY_SQUARE;
        if (scope.isOnly(Trait.Kind.SHIELDS) && pieces > 1) {
            // Pieces that stay put to shield their king obey a rule of check, or one that the game says it has not.
            return Stream.concat(
                            order.named().stream().filter(rule -> rule.topic().equals(Topic.CHECK)),
                            covered.stream()
                                    .map(Observation::rule)
                                    .filter(rule -> rule.topic().equals(Topic.ENDING)))
                    .findFirst();
        }
        if (scope.isOnly(Trait.Kind.EDGE) || scope.isOnly(Trait.Kind.ONTO_EDGE)) {
            return Optional.of(common)
                    .filter(any -> (topics > 1
                                    || covered.stream()
                                            .allMatch(seen -> seen.isRefusedAs(MoveError.POSITION_OUT_OF_RANGE)))
                            && (pieces > 1 || onePiece));
        }
        return Optional.of(common)
                .filter(any -> topics >= TOPICS_OF_A_SHARED_FAULT && pieces > 1 && !restOnOneRule(covered));
    }

    static Set<Topic> topics(List<Observation> some, Function<Observation, Rule> rule) {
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

    /** A piece that changes its kind where it should not, or changes back, shows a fault in the rule that changes pieces so. */
    private void findStrayPromotions(Board board) {
        for (Observation failure : open) {
            Optional<Set<Character>> change = failure.changeOfKind(board);
            if (change.isPresent()) {
                all.stream()
                        .filter(seen -> !CommonRules.contains(seen.rule())
                                && seen.promotion(board).equals(change))
                        .map(Observation::rule)
                        .min(order)
                        .ifPresent(rule -> rules.put(failure, rule));
            }
        }
        open.removeIf(rules::containsKey);
    }

    /** Moves that crash on one line, and only where a rule is to decide their outcome, show a fault in that rule. */
    private void findCrashingOutcomes() {
        Map<String, List<Observation>> sites = open.stream()
                .filter(failure -> failure.site().isPresent() && failure.judgesMove())
                .collect(Collectors.groupingBy(
                        failure -> failure.site().orElseThrow(), TreeMap::new, Collectors.toList()));
        for (List<Observation> crashes : sites.values()) {
            List<Observation> looked = crashes.stream()
                    .filter(crash -> !crash.outcomes().isEmpty())
                    .toList();
            looked.stream()
                    .flatMap(crash -> crash.outcomes().stream())
                    .distinct()
                    .filter(rule -> evidence.of(rule).stream()
                                    .noneMatch(seen ->
                                            !seen.wrong() && !seen.point().negative())
                            && 2
                                            * looked.stream()
                                                    .filter(crash ->
                                                            crash.outcomes().contains(rule))
                                                    .count()
                                    > crashes.size()
                            && crashes.stream().allMatch(this::worksAtTimes))
                    .max(order)
                    .ifPresent(rule -> crashes.forEach(crash -> rules.put(crash, rule)));
        }
        open.removeIf(rules::containsKey);
    }

    /** A move that seldom says that it is refused has one fault, even where the answer is all that a rule decides. */
    private void findIdleAnswers() {
        List<Observation> refusals = evidence.of(MethodRules.ANSWERS).stream()
                .filter(seen ->
                        seen.point().negative() && !seen.point().touches().contains(CommonRules.OVER_REFUSES))
                .toList();
        if (2 * refusals.stream().filter(Observation::wrong).count() > refusals.size()) {
            open.stream()
                    .filter(seen -> seen.isLike(refusals.get(0))
                            && seen.action().op() == Call.Op.ACT
                            && seen.site().isEmpty()
                            && !KeepingRules.ALL.contains(seen.rule()))
                    .forEach(failure -> rules.put(failure, MethodRules.ANSWERS));
            open.removeIf(rules::containsKey);
        }
    }

    /** A value that no board ever shows is not the set-up's fault, if moves lack it just as they would without one of the rules. */
    private void findValuesNeverShown() {
        for (Observation failure : open) {
            if (MethodRules.SET_UP.contains(failure.rule())
                    && !failure.mixUps().isEmpty()
                    && evidence.neverShows(failure.mixUps())) {
                open.stream()
                        .filter(move ->
                                move.plainlyLacks(move.rule()) && move.mixUps().containsAll(failure.mixUps()))
                        .findFirst()
                        .ifPresent(move -> rules.put(failure, move.rule()));
            }
        }
        open.removeIf(rules::containsKey);
    }

    private boolean worksAtTimes(Observation failure) {
        return evidence.of(failure.rule()).stream().anyMatch(seen -> !seen.wrong() && seen.isLike(failure));
    }

    /** The failures that only repeat another, each with that one. */
    Map<Observation, Observation> repeats() {
        Map<Observation, Observation> repeats = sameCrashes();
        repeats.putAll(sameRefusals());
        // A new game that is said to be over has not named the wrong side.
        open.stream()
                .filter(seen -> seen.rule().equals(CommonRules.GOES_ON) && seen.saysTheGameIsOver())
                .findFirst()
                .ifPresent(first -> open.stream()
                        .filter(seen -> seen.rule().equals(CommonRules.FIRST_TURN) && seen.saysTheGameIsOver())
                        .forEach(seen -> repeats.put(seen, first)));
        return repeats;
    }

    /** Where a piece never moves, the error that its own moves get is the piece's fault in whichever rule it shows. */
    private Map<Observation, Observation> sameRefusals() {
        Map<Observation, Observation> others = new LinkedHashMap<>();
        Map<Optional<String>, List<Observation>> legal = all.stream()
                .filter(Observation::judgesALegalMove)
                .collect(Collectors.groupingBy(seen -> seen.point().trait(Trait.Kind.PIECE)));
        for (Observation failure : open) {
            List<Observation> moves = legal.getOrDefault(failure.point().trait(Trait.Kind.PIECE), List.of());
            if (!failure.isOfItsPiecesRule() && moves.stream().allMatch(Observation::wrong)) {
                moves.stream()
                        .filter(move -> move.isOfItsPiecesRule() && move.isRefusedLike(failure))
                        .findFirst()
                        .ifPresent(first -> others.put(failure, first));
            }
        }
        return others;
    }

    /** Crashes on one line are one fault, of the rule whose answers they spoil most. Gives the others, each with one of that rule's. */
    private Map<Observation, Observation> sameCrashes() {
        Map<Observation, Observation> others = likeASharedCrash();
        Map<String, Map<Rule, List<Observation>>> sites = new TreeMap<>();
        for (Observation failure : open) {
            siteOf(failure)
                    .filter(any -> !others.containsKey(failure))
                    .ifPresent(site -> sites.computeIfAbsent(site, any -> new TreeMap<>(order))
                            .computeIfAbsent(failure.rule(), any -> new ArrayList<>())
                            .add(failure));
        }
        for (Map<Rule, List<Observation>> site : sites.values()) {
            ToDoubleFunction<List<Observation>> spoilt = crashes -> crashes.size()
                    / (1.0
                            + evidence.of(crashes.get(0).rule()).stream()
                                    .filter(crashes.get(0)::isLike)
                                    .count());
            // The other methods ask the rules of a move, and not the other way round.
            boolean inMove =
                    site.values().stream().anyMatch(crashes -> crashes.get(0).judgesMove());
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
}
