package arbiter.grading.ledger;

import arbiter.api.MoveError;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One rule that a program breaks. */
public final class Fault {
    private static final int WRONG_FOR_EACH_LUCKY = 30;
    private static final int ENOUGH_TO_BE_A_HABIT = 3;

    private final Rule rule;
    private final Evidence evidence;
    private final List<Observation> right;
    private final List<Observation> failures = new ArrayList<>();
    private final Map<List<Object>, List<Scope>> scopes = new HashMap<>();
    private boolean keptAtTimes;

    Fault(Rule rule, Evidence evidence) {
        this.rule = rule;
        this.evidence = evidence;
        right = evidence.all().stream()
                .filter(seen -> !seen.wrong()
                        && (seen.rule().equals(rule) || rule.equals(seen.point().broad())))
                .toList();
    }

    public Rule rule() {
        return rule;
    }

    /** The rule that was seen to be broken. It may be a common one, which is charged to the only piece that breaks it. */
    public Rule stated() {
        Rule tested = failures.get(0).rule();
        boolean narrowed = failures.stream()
                .allMatch(seen ->
                        seen.rule().equals(tested) && rule.equals(seen.point().narrow()));
        return narrowed && !isMisapplied() ? tested : rule;
    }

    /** Those that no other fault explains. */
    public List<Observation> failures() {
        return failures;
    }

    void add(Observation failure) {
        failures.add(failure);
        scopes.clear();
        keptAtTimes = keptAtTimes
                || right.stream()
                        .anyMatch(seen -> (seen.isLike(failure)
                                        || (seen.isOfAFact()
                                                && !seen.point().negative()
                                                && seen.isOfThePartOf(failure)))
                                && seen.action().op() == failure.action().op()
                                && !seen.keepsOtherwiseThan(failure));
    }

    /** Whether what the rule asks, or what it forbids, comes out right only by luck, if at all. */
    public boolean isWhole() {
        for (boolean negative : List.of(false, true)) {
            Predicate<Observation> main =
                    seen -> seen.rule().equals(rule) && seen.point().negative() == negative && seen.isMain();
            // To count or pass the turn where nothing should change leaves the rest of a rule its worth.
            boolean besideThePoint = negative
                    && failures.stream().filter(main).allMatch(Observation::isOfAFact)
                    && right.stream().anyMatch(seen -> !seen.point().negative() && seen.isMain());
            if (!besideThePoint
                    && isNoMoreThanLuck(
                            right.stream().filter(main).count(),
                            failures.stream().filter(main).count())) {
                return true;
            }
        }
        return false;
    }

    /** Among very many wrong answers, a right one is another rule's doing. */
    static boolean isNoMoreThanLuck(long right, long wrong) {
        return wrong > WRONG_FOR_EACH_LUCKY * right;
    }

    /** Whether the program was right somewhere that it could have failed in the same way, in the same method. */
    public boolean isKeptAtTimes() {
        return keptAtTimes;
    }

    /** Whether it only ever throws as the skeleton's methods do. */
    public boolean isUnwritten() {
        return failures.stream().allMatch(seen -> seen.symptom() == Observation.Symptom.UNWRITTEN);
    }

    /** Whether its failures were tests of its own rule, and not of others that it was found to lie behind. */
    public boolean isSeenDirectly() {
        return failures.stream()
                .allMatch(seen -> seen.ruleMeant().isEmpty()
                        && (seen.rule().equals(rule) || rule.equals(seen.point().broad())));
    }

    /** Whether the program refuses all that the rule forbids, and only gives the wrong error or line. */
    public boolean onlyMisnamesErrors() {
        return !rule.equals(CommonRules.NAMES_ERROR)
                && failures.stream()
                        .allMatch(seen -> seen.point().aspect() == Aspect.ERROR_NAME
                                && seen.rule().equals(rule));
    }

    /** The right answers of its rule that could have gone wrong as a failure did. */
    public List<Observation> successesLike(Observation failure) {
        return right.stream().filter(failure::isLike).toList();
    }

    /** Whether a side moves again only where the turn should simply pass, or moves are refused for a check only where there is none. */
    public boolean isMisapplied() {
        return !CommonRules.contains(rule)
                && failures.stream()
                        .allMatch(seen -> seen.rule().equals(CommonRules.TURN_PASSES)
                                || (seen.rule().equals(rule)
                                        && rule.topic().equals(Topic.CHECK)
                                        && seen.isRefusedAs(MoveError.LEAVES_CHECK)
                                        && seen.symptom() == Observation.Symptom.REFUSES));
    }

    /** Whether it only spoils, at times, legal moves that other rules help to make, and never gives just the board without its rule. */
    public boolean mayLieBeneath() {
        return isKeptAtTimes()
                && failures.stream()
                        .allMatch(seen -> (seen.point().aspect() == Aspect.BOARD || seen.leavesALegalMoveUnmade())
                                && List.of(Call.Op.MOVE, Call.Op.ACT)
                                        .contains(seen.action().op())
                                && seen.point().restsOn().stream()
                                        .anyMatch(other -> seen.isOfAPart()
                                                || other.topic().equals(rule.topic()))
                                && !seen.plainlyLacks(rule));
    }

    /** Whether it refuses legal moves only after earlier ones, and accepts such moves on a board that was just set up. */
    public boolean mayLieInEarlierMoves() {
        return !CommonRules.contains(rule)
                && failures.stream()
                        .allMatch(seen -> seen.judgesMove()
                                && seen.symptom() == Observation.Symptom.REFUSES
                                && seen.followsAMove())
                && successesLike(failures.get(0)).stream().anyMatch(seen -> !seen.followsAMove());
    }

    /** Whether it shows only where a board file's other fields decide, so that they may have been misread. */
    public boolean mayLieInLoading() {
        return !rule.topic().equals(Topic.BOARD_FILE)
                && failures.stream().allMatch(seen -> seen.point().traits().contains(Trait.LOADED_STATE))
                && (!isKeptAtTimes()
                        || circumstances()
                                .filter(when -> when.names(Trait.Kind.LOADED_STATE))
                                .isPresent());
    }

    /** The one wrong value that all its boards have, if a visible case shows it: the text is the program's own. */
    public Optional<MixUp> onlyMixUp() {
        Set<MixUp> first = failures.get(0).mixUps();
        boolean same = first.size() == 1
                && failures.stream()
                        .allMatch(seen -> !seen.isOfAFact() && seen.mixUps().equals(first))
                && failures.stream().anyMatch(Observation::isVisible);
        return same ? first.stream().findFirst() : Optional.empty();
    }

    /** Whether the program never once shows that value where it belongs, so that only the showing may be wrong. */
    public boolean mayLieInShowing() {
        return onlyMixUp().filter(one -> evidence.neverShows(Set.of(one))).isPresent();
    }

    /** Whether both lie in one topic, and some side shows both. */
    public boolean meets(Fault other) {
        return rule.topic().equals(other.rule.topic())
                && failures.stream().anyMatch(seen -> other.failures.stream().anyMatch(seen::isOfTheSideOf));
    }

    /** What tells its failures from the right answers of its rule, if the cases show that. */
    public Optional<Circumstances> circumstances() {
        if (acceptsIllegalMoves()) {
            // What tells an accepted move from the legal ones too is what makes it illegal, and that says most.
            Optional<Circumstances> amongAll = Circumstances.of(failures, right).filter(Circumstances::isExact);
            if (amongAll.isPresent()) {
                return amongAll;
            }
        }
        List<Observation> alike = right.stream()
                .filter(seen -> failures.stream()
                        .anyMatch(failure -> (seen.isOfAFact() || seen.isLike(failure))
                                && seen.action().op() == failure.action().op()
                                && !seen.keepsOtherwiseThan(failure)))
                .toList();
        return Circumstances.of(failures, alike);
    }

    /** Whether some failure of it is of a kind that could lead to another. */
    boolean canShowAs(Observation other) {
        return other.site().isPresent() || failures.stream().anyMatch(seen -> seen.canLeadTo(other));
    }

    /** Whether another status is wrong with the very value that it fails to give: to end a game early never makes one go on. */
    boolean errsOppositeTo(Observation other) {
        return other.point().aspect() == Aspect.END
                && failures.stream().allMatch(seen -> seen.isOfThePartOf(other) && seen.wouldBeRightWith(other));
    }

    /** Whether each wrong value of another failure is one that it gives too, and in the same one's place. */
    boolean mixesUpAsIn(Observation other) {
        Set<MixUp> left = new HashSet<>(other.mixUps());
        for (int i = 0; i < failures.size() && !left.isEmpty(); i++) {
            left.removeAll(failures.get(i).mixUps());
        }
        return left.isEmpty() && !other.mixUps().isEmpty();
    }

    /** Whether it would make the same move go wrong in this way. A fault that spoils legal moves, with no clear scope, might spoil any. */
    boolean wouldCause(Observation other) {
        if (other.isOfAPart()) {
            // A fault that shows with three arguments is not tied to any.
            long arguments = failures.stream()
                    .filter(seen -> seen.point()
                            .trait(Trait.Kind.METHOD)
                            .equals(other.point().trait(Trait.Kind.METHOD)))
                    .map(seen -> seen.point().trait(Trait.Kind.ARGUMENT))
                    .distinct()
                    .count();
            return arguments > 2 || failures.stream().anyMatch(other::isOfTheCallOf);
        }
        if (other.action().op() == Call.Op.SAVE
                || (other.symptom() == Observation.Symptom.ACCEPTS && goesTooFarAlong(other))) {
            return true;
        }
        for (Observation failure : failures) {
            boolean alike = failure.point().aspect() == other.point().aspect()
                    ? failure.symptom() == other.symptom()
                    : other.point().aspect() == Aspect.BOARD;
            if (alike) {
                List<Scope> exact = scopes.computeIfAbsent(
                        List.of(failure.point().aspect(), failure.symptom()),
                        any -> Scope.exact(
                                failures.stream()
                                        .filter(one -> one.point().aspect()
                                                        == failure.point().aspect()
                                                && one.symptom() == failure.symptom())
                                        .toList(),
                                right.stream().filter(failure::isLike).toList()));
                boolean bothLegal =
                        !failure.point().negative() && !other.point().negative();
                if (exact.isEmpty() ? bothLegal : exact.stream().anyMatch(scope -> scope.holds(other))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether just one thing in a file's layout brings it on, which another failure's file has too. Files often share a reader. */
    boolean stumblesAsIn(Observation other) {
        return other.point().trait(Trait.Kind.LAYOUT).isPresent()
                && Scope.exact(
                                failures,
                                right.stream().filter(failures.get(0)::isLike).toList())
                        .stream()
                        .anyMatch(scope -> scope.isOnly(Trait.Kind.LAYOUT) && scope.holds(other));
    }

    /** A piece that often or mostly goes too far along a line, onto empty squares, may go any way along it. Its refusals there can have other reasons. */
    private boolean goesTooFarAlong(Observation other) {
        boolean anyPiece = isOfAnyPiece();
        Predicate<Observation> alike = seen -> seen.isIllegalAlong(other)
                && seen.point().traits().contains(new Trait(Trait.Kind.CAPTURE, "no"))
                && (anyPiece
                        || seen.point()
                                .trait(Trait.Kind.PIECE)
                                .equals(other.point().trait(Trait.Kind.PIECE)));
        long accepted = failures.stream()
                .filter(alike)
                .filter(seen -> seen.symptom() == Observation.Symptom.ACCEPTS)
                .count();
        return accepted >= ENOUGH_TO_BE_A_HABIT
                || accepted > right.stream().filter(alike).count();
    }

    /** Whether the point is about a piece that never moves, because the program runs out of time. */
    boolean alwaysLoopsAt(Point point) {
        return point.trait(Trait.Kind.PIECE)
                        .filter(piece -> misjudges(List.of(piece)))
                        .isPresent()
                && failures.stream().allMatch(seen -> seen.symptom() == Observation.Symptom.HANGS)
                && isWhole();
    }

    /** Whether it misjudges moves by a rule that pieces share, and was not seen to spare any piece. */
    boolean isOfAnyPiece() {
        Set<Optional<String>> pieces = failures.stream()
                .filter(Observation::judgesMove)
                .map(seen -> seen.point().trait(Trait.Kind.PIECE))
                .collect(Collectors.toSet());
        return !pieces.isEmpty()
                && !pieces.contains(Optional.of(rule.topic().id()))
                && (pieces.size() > 1
                        || right.stream()
                                .anyMatch(seen -> pieces.contains(seen.point().trait(Trait.Kind.PIECE))));
    }

    /** Whether a side that should have had the turn was passed over, or at times had the game ended on it. */
    boolean takesTurnsAway() {
        return failures.stream()
                .anyMatch(seen -> seen.point().aspect() == Aspect.TURN
                        ? seen.point().negative() || seen.rule().equals(CommonRules.TURN_PASSES)
                        : seen.point().aspect() == Aspect.END && isKeptAtTimes());
    }

    /** Whether it shows only in the other side's moves, and this side's were seen to be right. */
    boolean sparesTheSideOf(Observation other) {
        return failures.size() > 1
                && failures.stream().noneMatch(other::isOfTheSideOf)
                && successesLike(failures.get(0)).stream()
                                .filter(other::isOfTheSideOf)
                                .count()
                        >= failures.size();
    }

    boolean misjudgesMoves() {
        return failures.stream().anyMatch(Observation::judgesMove);
    }

    boolean refusesLegalMoves() {
        return failures.stream()
                .anyMatch(seen -> seen.judgesMove() && !seen.point().negative());
    }

    boolean acceptsIllegalMoves() {
        return failures.stream().anyMatch(Observation::acceptsAnIllegalMove);
    }

    /** Whether it misjudges the moves of one of these pieces. */
    boolean misjudges(List<String> pieces) {
        return failures.stream()
                .anyMatch(seen -> seen.judgesMove()
                        && seen.point()
                                .trait(Trait.Kind.PIECE)
                                .filter(pieces::contains)
                                .isPresent());
    }
}
