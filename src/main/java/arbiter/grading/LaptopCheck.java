package arbiter.grading;

import arbiter.assignment.Assignment;
import arbiter.grading.judge.Examiner;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.Program;
import arbiter.sandbox.Session;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.worker.WorkerMain;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.JavaFx;
import java.util.List;
import java.util.Set;

/**
 * Asks of a program's failures whether they would happen on its author's laptop too.
 *
 * @param failed the cases that went wrong as they are written
 */
record LaptopCheck(Grader grader, Intake.Prepared prepared, Examiner examiner, List<Finding> failed) {
    static final Message NO_DISPLAY = Message.of("hold.noDisplay");
    /** Each costs a new worker and a new display. */
    private static final int MOST_STOPS_TRIED = 3;

    static boolean hasStandInWindows(Program program) {
        return program.needs().contains(WorkerMain.Need.SWING)
                && !program.needs().contains(WorkerMain.Need.DISPLAY);
    }

    static boolean startsAGame(Session session, Assignment assignment) {
        Attempt attempt = session.run(
                Request.Mode.ALONE,
                List.of(assignment.reference().start()),
                assignment.limits().perCase());
        return attempt.stop().isEmpty() && attempt.crash().isEmpty();
    }

    /** Whether a failure may come of the stand-ins for the screen. */
    boolean suspectsTheStandIns() {
        return !failed.isEmpty() && hasStandInWindows(prepared.program()) && (examiner.sawAWindow() || isObstructed());
    }

    private boolean isObstructed() {
        return failed.stream().anyMatch(examiner::wasObstructed);
    }

    private static boolean brokeDown(Finding found) {
        return found.outcome() == Outcome.CRASHED || found.outcome() == Outcome.TIMED_OUT;
    }

    /** Tries the failed cases on an examiner whose windows are real. */
    boolean faresBetter(Examiner onADisplay) {
        int stops = 0;
        for (Finding before : failed) {
            if ((before.stop().isPresent() && ++stops > MOST_STOPS_TRIED)
                    || (!brokeDown(before) && leavesAChoice(before))) {
                continue;
            }
            if (onADisplay
                    .again(before.of())
                    .filter(after -> !after.outcome().wrong()
                            || after.step() > before.step()
                            || (brokeDown(before)
                                    && (!brokeDown(after) || !crashes(after).equals(crashes(before)))))
                    .isPresent()) {
                return true;
            }
        }
        return false;
    }

    private static List<String> crashes(Finding found) {
        return found.replies().stream()
                .filter(Reply.Threw.class::isInstance)
                .map(threw -> ((Reply.Threw) threw).place())
                .toList();
    }

    /** A machine player that draws lots would pass some such case on any second try. */
    private static boolean leavesAChoice(Finding found) {
        return found.of().script().stream()
                .flatMap(script -> script.sent().stream())
                .anyMatch(call -> call.op() == Call.Op.CHOOSE_MOVE);
    }

    /**
     * Why a person must look at the mark, or nothing.
     *
     * @param passedOnStandIns the ids of the cases that did, if this run had real windows
     */
    Message hold(Session session, Set<String> passedOnStandIns) {
        if (failed.isEmpty()) {
            return Message.none();
        }
        for (Message gap : prepared.gaps()) {
            // A class that names JavaFX may never be loaded.
            if (!gap.equals(JavaFx.ABSENT) || isObstructed()) {
                return gap;
            }
        }
        if (suspectsTheStandIns()
                && failed.stream().anyMatch(LaptopCheck::brokeDown)
                && !grader.sandbox().hasDisplay()) {
            return NO_DISPLAY;
        }
        if (failed.stream().anyMatch(found -> examiner.wasObstructed(found) && !opensAForbiddenWindow(found))) {
            return Message.of("hold.obstacle");
        }
        if (failed.stream()
                .anyMatch(found ->
                        brokeDown(found) && passedOnStandIns.contains(found.of().id()))) {
            return Message.of("hold.unsteady");
        }
        return session.startsTooSlowly() ? Message.of("hold.slowStart") : Message.none();
    }

    private boolean opensAForbiddenWindow(Finding found) {
        return !grader.assignment().toolchain().windowsAllowed()
                && found.replies().stream()
                        .anyMatch(reply ->
                                reply instanceof Reply.Threw threw && threw.is(java.awt.HeadlessException.class));
    }
}
