package arbiter.grading.ledger;

import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.Point;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which rules a program was seen to keep, at least in part. Only those earn. */
final class Credit {
    private static final Set<Topic> WITHOUT_MOVES =
            Set.of(Topic.SETUP, Topic.FIRST_TURN, Topic.BOARD_FILE, Topic.BAD_BOARD, Topic.SAVE, KeepingRules.LOGIN);

    private final Inquiry inquiry;
    private final Attribution attribution;
    private final Map<Topic, List<Observation>> byTopic;
    private final boolean moves;
    private final Map<Rule, Boolean> shown = new HashMap<>();
    private final Map<Topic, Optional<Observation>> spoilers = new HashMap<>();

    Credit(Inquiry inquiry, Attribution attribution) {
        this.inquiry = inquiry;
        this.attribution = attribution;
        List<Observation> all = inquiry.all();
        byTopic = all.stream()
                .filter(Observation::isMain)
                .collect(Collectors.groupingBy(
                        seen -> seen.rule().topic(), HashMap::new, Collectors.toCollection(ArrayList::new)));
        // A move that is refused as a check is charged to that rule, but its own has still not been seen to work.
        for (Observation seen : all) {
            seen.ruleMeant()
                    .ifPresent(rule -> byTopic.computeIfAbsent(rule.topic(), any -> new ArrayList<>())
                            .add(seen));
        }
        List<Observation> legal = all.stream()
                .filter(seen -> seen.judgesMove() && !seen.point().negative())
                .toList();
        boolean triesActs = all.stream()
                .anyMatch(seen -> seen.action().op() == Call.Op.ACT
                        && !seen.point().negative()
                        && !KeepingRules.ALL.contains(seen.rule()));
        moves = (legal.isEmpty() && !triesActs)
                || all.stream().anyMatch(Observation::showsAMove)
                || (legal.stream().anyMatch(seen -> !seen.wrong())
                        && all.stream()
                                .noneMatch(seen -> seen.point().aspect() == Point.Aspect.BOARD
                                        && seen.action().op() == Call.Op.MOVE));
    }

    boolean isShown(Rule rule) {
        return shown.computeIfAbsent(rule, this::decide);
    }

    private boolean decide(Rule rule) {
        List<Observation> all = attribution.observed(rule);
        if (rule.topic().isStrength()) {
            return MachineStrength.isKept(
                    all,
                    attribution.of(rule).map(fault -> fault.failures().size()).orElse(0));
        }
        boolean hasMain = all.stream().anyMatch(Observation::isMain);
        return all.stream()
                        .anyMatch(seen -> (!seen.wrong() || attribution.agrees(seen))
                                && (seen.isMain() || !(hasMain || seen.isOfAPart())))
                && attribution.of(rule).filter(Fault::isWhole).isEmpty()
                && spoiler(rule).isEmpty();
    }

    /** To allow the moves that a rule leaves alone does not show it, whichever fault lets the others through. */
    Optional<Observation> spoiler(Rule rule) {
        List<Observation> refusals = attribution.observed(rule).stream()
                .filter(seen -> seen.judgesMove() && seen.point().negative() && seen.isMain())
                .toList();
        return spoiler(rule.topic())
                .or(() -> refusals.stream()
                        .findFirst()
                        .filter(any -> refusals.stream().allMatch(Observation::acceptsAnIllegalMove)));
    }

    /**
     * The failure that makes every right answer of a topic worthless. A program with no leaps has not shown that a rat stops
     * one, nor has a piece that goes anywhere shown that it knows its moves.
     */
    Optional<Observation> spoiler(Topic topic) {
        return spoilers.computeIfAbsent(topic, this::findSpoiler);
    }

    private Optional<Observation> findSpoiler(Topic topic) {
        if (!moves && !WITHOUT_MOVES.contains(topic)) {
            return inquiry.all().stream()
                    .filter(seen -> seen.wrong()
                            && List.of(Call.Op.MOVE, Call.Op.ACT)
                                    .contains(seen.action().op())
                            && !seen.point().negative())
                    .findFirst();
        }
        List<Observation> own = byTopic.getOrDefault(topic, List.of());
        List<Observation> deeds = topic.equals(Topic.BAD_BOARD)
                ? attribution.observed(CommonRules.LOADS).stream()
                        .filter(seen -> seen.point().aspect() == Point.Aspect.ANSWER)
                        .toList()
                : own.stream()
                        .filter(seen -> !seen.point().negative() && !topic.equals(Topic.TURN))
                        .toList();
        List<Observation> refusals = own.stream()
                .filter(seen -> seen.point().negative() && seen.judgesMove() && !CommonRules.contains(seen.rule()))
                .toList();
        boolean severalRefusals =
                refusals.stream().map(Observation::rule).distinct().count() > 1;
        return Stream.of(deeds, severalRefusals ? refusals : List.<Observation>of())
                .flatMap(some -> {
                    List<Observation> wrong = some.stream()
                            .filter(seen -> seen.wrong()
                                    && !(List.of(Topic.TARGETS, Topic.NEW_GAME, KeepingRules.USER_SAVE)
                                                    .contains(topic)
                                            && attribution.agrees(seen)))
                            .toList();
                    return Fault.isNoMoreThanLuck(some.size() - wrong.size(), wrong.size())
                            ? wrong.stream()
                            : Stream.empty();
                })
                .findFirst();
    }
}
