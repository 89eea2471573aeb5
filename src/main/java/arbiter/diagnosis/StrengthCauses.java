package arbiter.diagnosis;

import arbiter.api.Move;
import arbiter.assignment.Script;
import arbiter.assignment.generate.StrengthCases;
import arbiter.grading.follow.Followed;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says which step a machine player falls short of. A weak move is no mistake in the rules, so these cases are evidence of none. */
final class StrengthCauses {
    private StrengthCauses() {}

    static boolean concerns(Followed one) {
        return StrengthCases.STEPS.contains(one.first().of().topic());
    }

    /** Whether the program gave a legal move that is not good enough, or ran out of time. */
    static boolean fallsShort(Followed one) {
        Finding last = one.last();
        return concerns(one)
                && last.step() >= 0
                && !(last.failure().orElse(null) instanceof Failure.Blocked)
                && last.of().script().orElseThrow().calls().get(last.step()).op() == Call.Op.CHOOSE_MOVE
                && (last.outcome() == Outcome.TIMED_OUT
                        || (last.deviation().map(Script.Deviation::actual).orElse(null) instanceof Reply.Chosen chosen
                                && isLegal(one.first(), chosen.move())));
    }

    private static boolean isLegal(Finding found, Move move) {
        Script script = found.of().script().orElseThrow();
        return script.reference().rules().isEmpty()
                || script.gameBefore(script.calls().indexOf(Call.CHOOSE_MOVE))
                        .legalMoves()
                        .contains(move);
    }

    static List<Diagnosis> of(List<Followed> cases) {
        return cases.stream()
                .filter(StrengthCauses::fallsShort)
                .map(Followed::last)
                .collect(Collectors.groupingBy(
                        found -> found.outcome() == Outcome.TIMED_OUT
                                ? "slow"
                                : found.of().topic(),
                        TreeMap::new,
                        Collectors.mapping(found -> found.of().id(), Collectors.toList())))
                .entrySet()
                .stream()
                .map(step -> Diagnosis.of(
                        step.getKey().equals("slow") ? Diagnosis.Kind.CRASH : Diagnosis.Kind.MISTAKE,
                        "machine",
                        "machine-" + step.getKey(),
                        Message.of("strength." + step.getKey()),
                        step.getValue()))
                .toList();
    }
}
