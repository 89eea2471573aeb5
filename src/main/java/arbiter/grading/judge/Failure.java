package arbiter.grading.judge;

import arbiter.assignment.Requirement;
import arbiter.assignment.Script;
import arbiter.game.Rule;
import arbiter.grading.score.Outcome;
import arbiter.io.Message;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.time.Duration;

/** Why a case did not pass. */
public sealed interface Failure {
    /** The step of the script at which it went wrong, or -1. */
    default int step() {
        return -1;
    }

    Outcome outcome();

    record WrongReply(Script.Deviation deviation) implements Failure {
        @Override
        public int step() {
            return deviation.index();
        }

        @Override
        public Outcome outcome() {
            return deviation.actual() instanceof Reply.Threw ? Outcome.CRASHED : Outcome.FAILED;
        }
    }

    /** The worker did not finish. */
    record Stopped(int step, Stop stop) implements Failure {
        @Override
        public Outcome outcome() {
            return stop instanceof Stop.TimedOut ? Outcome.TIMED_OUT : Outcome.CRASHED;
        }
    }

    /** A bonus method that is left out. */
    record NotAttempted(Call call) implements Failure {
        @Override
        public Outcome outcome() {
            return Outcome.NOT_ATTEMPTED;
        }
    }

    /**
     * Other cases used up the submission's time.
     *
     * @param early whether they had less than is allowed, as somebody was waiting
     */
    record NotRun(Duration allowed, boolean early) implements Failure {
        @Override
        public Outcome outcome() {
            return Outcome.TIMED_OUT;
        }
    }

    /** What was decided without a script: by a test of the instructor's, from the sources, or by a fault of ours. */
    record Stated(Outcome outcome, Message why) implements Failure {}

    /**
     * The case could not be judged, for a fault in another rule.
     */
    record Blocked(Failure cause, Requirement by, Rule rule, Link link) implements Failure {
        /** How the failure is tied to that fault. */
        public enum Link {
            /** The fault spoils the set-up. */
            SET_UP,
            /** The fault could give this answer, though another might. */
            INFERRED,
            /** The wrong answer is the one that the program's own {@code move} gives. */
            AGREES
        }

        @Override
        public int step() {
            return cause.step();
        }

        @Override
        public Outcome outcome() {
            return Outcome.FAILED;
        }
    }
}
