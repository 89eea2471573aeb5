package arbiter.grading.ledger;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.api.Status;
import arbiter.assignment.Expectation;
import arbiter.assignment.Trial;
import arbiter.game.Board;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds out by experiment which wrong answers of other methods only repeat what {@code move} does wrong. */
final class MoveComparison {
    private static final int MOST_SQUARES_TRIED = 4;

    private final Inquiry inquiry;
    private final PartExperiments parts;
    private final Board board;
    private final Optional<Character> promotion;
    private final Map<Observation, Observation> repeats = new LinkedHashMap<>();
    private final Set<Observation> agreeing = new HashSet<>();
    private final Map<Observation, Optional<Boolean>> movesFound = new HashMap<>();
    private final Set<Observation> rightInAFreshGame = new HashSet<>();
    private boolean answersInTime = true;
    private int compared;

    MoveComparison(Inquiry inquiry) {
        this.inquiry = inquiry;
        parts = new PartExperiments(inquiry);
        board = inquiry.board();
        promotion = inquiry.all().stream()
                .filter(seen ->
                        seen.judgesMove() && !seen.wrong() && !seen.point().negative())
                .map(seen -> ((Call.MakeMove) seen.action()).move().promotion())
                .filter(letter -> letter != Position.EMPTY)
                .findFirst();
        compareNew();
    }

    /** The failure of {@code move} that a failure of {@code play} only repeats. */
    Optional<Observation> repeated(Observation failure) {
        return Optional.ofNullable(repeats.get(failure));
    }

    /** Whether a wrong answer is the one that the program's own {@code move} gives. */
    boolean agrees(Observation failure) {
        return agreeing.contains(failure);
    }

    /** Whether the same call was right in a game that came straight there, with the same pieces standing by. */
    boolean isRightInAFreshGame(Observation failure) {
        return rightInAFreshGame.contains(failure);
    }

    /**
     * Where {@code status} gives the turn to a side that has no move: whether {@code move} accepts one all the same. Nothing for
     * any other failure, or if the program does not answer them all.
     */
    Optional<Boolean> findsAMove(Observation failure) {
        return movesFound.computeIfAbsent(failure, this::tryEveryMove);
    }

    private Optional<Boolean> tryEveryMove(Observation failure) {
        Run run = failure.run();
        Optional<Trial.Stuck> stuck = run.trial().steps().get(failure.step()).stuck().stream()
                .filter(side -> run.reply(failure.step()).equals(Optional.of(new Reply.Standing(side.turn()))))
                .findFirst();
        if (stuck.isEmpty() || !answersInTime) {
            return Optional.empty();
        }
        List<Move> moves = new ArrayList<>();
        for (Square to : board.squares()) {
            if (stuck.get().pieces().isEmpty()) {
                moves.add(Move.place(to));
            }
            stuck.get().pieces().forEach(from -> moves.addAll(spellings(new Move(from, to))));
        }
        Optional<Run> tried = inquiry.instead(run, failure.step(), asking(moves));
        answersInTime = tried.filter(all -> all.stop().isEmpty()).isPresent();
        return tried.flatMap(all -> acceptsAny(all, moves.size()));
    }

    boolean choosesAgainstItsOwnRules(Observation failure) {
        return parts.choosesAgainstItsOwnRules(failure);
    }

    /** Whether a good move wins at once by the program's own {@code status}, and the one that it chose does not. */
    boolean missesItsOwnWin(Observation failure) {
        return failure.run().reply(failure.step()).orElse(null) instanceof Reply.Chosen chosen
                && failure.run().expected(failure.step()) instanceof Expectation.OneOf good
                && good.moves().stream().limit(MOST_SQUARES_TRIED).anyMatch(move -> wins(failure, move))
                && !wins(failure, chosen.move());
    }

    private boolean wins(Observation choice, Move move) {
        Status win = Status.valueOf(
                choice.point().trait(Trait.Kind.SIDE).orElseThrow().toUpperCase(Locale.ROOT) + "_WINS");
        return comesOut(choice.run(), choice.step(), new Lookahead.Line(List.of(move), win))
                .orElse(false);
    }

    /** A move that should not exist may still need a promotion to be accepted. */
    private List<Move> spellings(Move move) {
        return promotion
                .filter(any -> move.promotion() == Position.EMPTY)
                .map(letter -> List.of(move, new Move(move.from(), move.to(), letter)))
                .orElse(List.of(move));
    }

    private static List<Trial.Step> asking(List<Move> moves) {
        return moves.stream()
                .map(move -> Trial.Step.setUp(new Call.MakeMove(move), Expectation.ACCEPTED, ""))
                .toList();
    }

    /** A refusal changes nothing, so the last calls of one run can try many moves. */
    private static Optional<Boolean> acceptsAny(Run run, int last) {
        for (int step = run.size() - last; step < run.size(); step++) {
            Optional<Reply> reply = run.reply(step);
            if (!(reply.orElse(null) instanceof Reply.Refused)) {
                return reply.filter(Reply.DONE::equals).map(any -> true);
            }
        }
        return Optional.of(false);
    }

    /** Takes up the failures that have been observed since the last time. */
    void compareNew() {
        // An experiment adds observations, which are taken up in their turn.
        for (; compared < inquiry.all().size(); compared++) {
            Observation failure = inquiry.all().get(compared);
            int action = failure.run().trial().actionAt(failure.step());
            Trial twin = failure.run().trial().steps().get(action).twin();
            if (!failure.wrong() || failure.symptom() == Observation.Symptom.HANGS) {
                continue;
            }
            if (failure.isOfAPart()
                    && MethodRules.REPLACING.contains(failure.rule())
                    && failure.action().op() != Call.Op.ACT) {
                setUpAfresh(failure);
            } else if (failure.isOfAPart()) {
                parts.sameByFile(failure).ifPresent(first -> repeat(failure, first));
            } else if (twin != null) {
                replay(failure, action, twin);
            } else if (failure.point().suspects()) {
                replayFresh(failure);
            } else {
                agreeIf(failure, repeatsMove(failure, action));
            }
        }
    }

    private void repeat(Observation failure, Observation first) {
        agreeing.add(failure);
        repeats.put(failure, first);
    }

    /** A model's second start or load is tried as a first one, if some first one has gone wrong. */
    private void setUpAfresh(Observation failure) {
        if (inquiry.all().stream().noneMatch(seen -> seen.wrong() && MethodRules.FIRST_SET_UP.contains(seen.rule()))) {
            return;
        }
        Optional<Reply> fresh = parts.inANewProgram(failure);
        if (fresh.filter(failure.run().expected(failure.step())::metBy).isPresent()) {
            rightInAFreshGame.add(failure);
        } else if (fresh.isPresent() && fresh.equals(failure.run().reply(failure.step()))) {
            parts.ofAFirstSetUp(failure).ifPresent(first -> repeat(failure, first));
        }
    }

    /** A call after an undo or a second load tests that method only if it goes right in a game that came straight there. */
    private void replayFresh(Observation failure) {
        Optional<Run> replayed =
                inquiry.run(failure.run().finding().of(), failure.run().trial().straightTo(failure.step()));
        if (replayed.filter(MoveComparison::comesRight).isPresent()) {
            rightInAFreshGame.add(failure);
        }
        replayed.filter(fresh -> fresh.isWrong(fresh.size() - 1)).ifPresent(fresh -> {
            agreeing.add(failure);
            inquiry.walk(fresh).seen().stream()
                    .filter(seen -> seen.wrong() && inquiry.couldSpoil(seen, failure))
                    .findFirst()
                    .ifPresent(first -> repeats.put(failure, first));
        });
    }

    /** What an earlier look shows does not matter, once the last call is right all the same. */
    private static boolean comesRight(Run fresh) {
        int last = fresh.trial().actionAt(fresh.size() - 1);
        return fresh.stop().isEmpty()
                && IntStream.range(0, fresh.size())
                        .noneMatch(step -> fresh.isWrong(step)
                                && (step > last || !fresh.call(step).op().looks()));
    }

    private boolean repeatsMove(Observation failure, int action) {
        Run run = failure.run();
        Trial.Step step = run.trial().steps().get(action);
        Reply reply = action == failure.step() ? run.reply(action).orElse(null) : null;
        if (reply instanceof Reply.Squares said && step.call() instanceof Call.Targets targets) {
            List<Move> disputed = new ArrayList<>(step.legal().stream()
                    .filter(move -> !said.squares().contains(move.to()))
                    .limit(MOST_SQUARES_TRIED)
                    .toList());
            said.squares().stream()
                    .filter(to ->
                            step.legal().stream().noneMatch(move -> move.to().equals(to)))
                    .limit(MOST_SQUARES_TRIED)
                    .forEach(to -> disputed.add(new Move(targets.from(), to)));
            // A program may read only one square of a placement, and so accept any such move.
            boolean places = step.asked().before().charAt(Math.max(0, board.cell(targets.from()))) == Position.EMPTY;
            return (!places || disputed.stream().allMatch(move -> move.from().equals(move.to())))
                    && disputed.stream()
                            .allMatch(move ->
                                    misjudges(run, action, move, step.legal().contains(move)));
        }
        if (reply instanceof Reply.Chosen chosen && !step.legal().contains(chosen.move())) {
            // Only as it was chosen: a move that lacks its promotion is the machine's own fault.
            return trying(run, action, List.of(chosen.move()))
                    .flatMap(tried -> acceptsAny(tried, 1))
                    .orElse(false);
        }
        if (reply instanceof Reply.Chosen chosen && isMisled(run, action, chosen.move())) {
            return true;
        }
        return reply != null
                && !(reply instanceof Reply.NotAttempted)
                && step.asked().expected() instanceof Expectation.OneOf good
                && good.moves().stream()
                        .limit(MOST_SQUARES_TRIED)
                        .noneMatch(move -> accepts(run, action, move).orElse(true));
    }

    /** Whether, by the program's own {@code move} and {@code status}, the move that it chose does not lose, or no good one wins. */
    private boolean isMisled(Run run, int action, Move chosen) {
        Trial.Step step = run.trial().steps().get(action);
        if (step.lines().isEmpty() || !playsWrongly() || !(step.asked().expected() instanceof Expectation.OneOf good)) {
            return false;
        }
        Predicate<Move> goesOtherwise = first -> step.lines().stream()
                .anyMatch(line -> line.moves().get(0).equals(first)
                        && comesOut(run, action, line).equals(Optional.of(false)));
        return goesOtherwise.test(chosen)
                || good.moves().stream().limit(MOST_SQUARES_TRIED).allMatch(goesOtherwise);
    }

    private boolean playsWrongly() {
        return inquiry.all().stream()
                .anyMatch(seen -> seen.wrong() && seen.action().op() == Call.Op.MOVE);
    }

    /** Nothing if it cannot be tried. */
    private Optional<Boolean> comesOut(Run run, int step, Lookahead.Line line) {
        List<Trial.Step> steps = new ArrayList<>(asking(line.moves()));
        Reply result = new Reply.Standing(line.result());
        steps.add(Trial.Step.setUp(Call.STATUS, new Expectation.Exactly(result), ""));
        return inquiry.instead(run, step, steps)
                .map(tried -> tried.reply(tried.size() - 1).equals(Optional.of(result)));
    }

    private void agreeIf(Observation failure, boolean same) {
        if (same) {
            agreeing.add(failure);
        }
    }

    /** A crash is as wrong as the other answer. */
    private boolean misjudges(Run run, int step, Move move, boolean legal) {
        List<Move> moves = spellings(move);
        return trying(run, step, moves)
                .filter(tried -> acceptsAny(tried, moves.size()).orElse(false) != legal
                        || tried.reply(tried.size() - moves.size()).orElseThrow() instanceof Reply.Threw)
                .isPresent();
    }

    private Optional<Boolean> accepts(Run run, int step, Move move) {
        List<Move> moves = spellings(move);
        return trying(run, step, moves)
                .map(tried -> acceptsAny(tried, moves.size()).orElse(false));
    }

    /** Nothing unless the program answers the first of the moves. */
    private Optional<Run> trying(Run run, int step, List<Move> moves) {
        return inquiry.instead(run, step, asking(moves))
                .filter(tried -> tried.reply(tried.size() - moves.size()).isPresent());
    }

    /** A wrong board or turn does not explain which steps {@code play} skips, while {@code move} takes each as it should. */
    private static boolean misanswers(Run byMove) {
        return byMove.stop().isPresent()
                || IntStream.range(0, byMove.size())
                        .anyMatch(step -> byMove.isWrong(step)
                                && (!byMove.call(step).op().looks()
                                        || Reply.endsCase(byMove.reply(step).orElseThrow())));
    }

    private void replay(Observation failure, int action, Trial twin) {
        Run played = failure.run();
        inquiry.instead(played, action, twin.steps())
                .map(inquiry::walk)
                .filter(byMove -> action != failure.step() || misanswers(byMove.run()))
                .ifPresent(byMove -> byMove.seen().stream()
                        .filter(seen -> seen.wrong()
                                && inquiry.couldSpoil(seen, failure)
                                && (failure.site().isEmpty() || seen.site().isPresent())
                                && (failure.symptom() != Observation.Symptom.UNWRITTEN
                                        || Excuses.bothUnwritten(failure, seen)))
                        .findFirst()
                        .ifPresent(first -> {
                            repeats.put(failure, first);
                            Run moved = byMove.run();
                            agreeIf(
                                    failure,
                                    action + 1 < played.size()
                                            && played.reply(action + 1).isPresent()
                                            && played.reply(action + 1).equals(moved.reply(moved.size() - 2)));
                        }));
    }
}
