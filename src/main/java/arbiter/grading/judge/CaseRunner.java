package arbiter.grading.judge;

import arbiter.assignment.Assignment;
import arbiter.assignment.Case;
import arbiter.assignment.Procedure;
import arbiter.assignment.TestSuite;
import arbiter.io.Message;
import arbiter.sandbox.Attempt;
import arbiter.sandbox.RemoteGame;
import arbiter.sandbox.Session;
import arbiter.sandbox.Stop;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.protocol.Request;
import arbiter.sandbox.protocol.Signal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The two ways to try cases on a worker, and what has been learnt from the tries so far. */
final class CaseRunner {
    private final Assignment assignment;
    private final Session session;
    private final Budget budget;
    private final Set<Message> notes;
    private final Answers answers = new Answers();
    private final Set<String> obstructed = new HashSet<>();
    private boolean troubled;
    private boolean sawTimeout;
    private boolean ranAlone;
    private Duration longestFinished = Duration.ZERO;

    CaseRunner(Assignment assignment, Session session, Budget budget, Set<Message> notes) {
        this.assignment = assignment;
        this.session = session;
        this.budget = budget;
        this.notes = notes;
    }

    /** Whether a worker has stopped, or the time has run out. */
    boolean troubled() {
        return troubled || budget.exhausted();
    }

    /** Whether a try of this case alone has failed in a way that may come of this machine. */
    boolean wasObstructed(Case one) {
        return obstructed.contains(one.id());
    }

    /** After a first timeout, a case is given a short try, which is still thrice what any finished case has needed. */
    Duration shortTry(Duration limit) {
        return sawTimeout
                ? Collections.min(List.of(
                        limit,
                        Collections.max(
                                List.of(limit.dividedBy(16), longestFinished.multipliedBy(3), Duration.ofMillis(60)))))
                : limit;
    }

    /** Runs the scripts back to back. Reports those that need no second look, and gives the other cases. */
    List<Case> together(List<Case> cases, CaseListener listener) {
        if (cases.stream().anyMatch(Case::hidden)) {
            if (!ranAlone) {
                session.goOnToHidden();
            }
            session.turnTo(true);
        }
        cases.forEach(one -> one.script().ifPresent(script -> session.send(Request.Mode.SHARED, script.sent())));
        List<Case> left = new ArrayList<>();
        for (Case one : cases) {
            if (troubled() || one.script().isEmpty()) {
                left.add(one);
                continue;
            }
            listener.started(one);

            Attempt attempt =
                    account(session.next(budget.cap(assignment.limits().of(one))));
            Finding finding = Judge.decide(one, attempt.replies(), withUsualLimit(attempt.stop(), one));
            if (finding.outcome().wrong()) {
                left.add(one);
            } else {
                listener.finished(finding);
            }
        }
        if (troubled()) {
            session.reset();
        }
        return left;
    }

    /** Runs a case on fresh classes, with whichever answers to the program's questions suit it best. */
    Finding alone(Case one, Duration limit) {
        try {
            return answers.best(declined -> {
                        session.decline(declined);
                        return Optional.of(once(one, limit));
                    })
                    .orElseThrow();
        } finally {
            session.decline(answers.declined());
        }
    }

    private Answers.Tried once(Case one, Duration limit) {
        session.turnTo(one.hidden());
        ranAlone = true;
        if (one.procedure() instanceof Procedure.JupiterTest test) {
            return jupiter(one, test, budget.cap(limit));
        }
        List<Call> calls = one.script().orElseThrow().sent();
        Attempt attempt = account(session.run(Request.Mode.ALONE, calls, budget.cap(limit)));
        boolean suspect = !attempt.firstInWorker()
                && (attempt.leftover() == Signal.Leftover.MEMORY
                        || attempt.stop()
                                .filter(stop -> !(stop instanceof Stop.TimedOut))
                                .isPresent());
        if (suspect) {
            // An earlier case may be to blame. That worker is gone, so this try is the first in the next.
            attempt = account(session.run(Request.Mode.ALONE, calls, budget.cap(limit)));
        }
        if (attempt.obstructed()) {
            obstructed.add(one.id());
        }
        return new Answers.Tried(
                Judge.decide(one, attempt.replies(), withUsualLimit(attempt.stop(), one)), attempt.questions());
    }

    private Optional<Stop> withUsualLimit(Optional<Stop> stop, Case one) {
        return stop.map(any -> any instanceof Stop.TimedOut late
                ? late.insteadOf(assignment.limits().of(one))
                : any);
    }

    private void note(Set<Effect> effects) {
        effects.stream()
                .filter(effect -> effect != Effect.OBSTACLE)
                .forEach(effect -> notes.add(Message.of("note." + effect)));
    }

    private Attempt account(Attempt attempt) {
        account(attempt.used(), attempt.stop());
        note(attempt.effects());
        troubled |= attempt.leftover() == Signal.Leftover.MEMORY;
        if (attempt.leftover() == Signal.Leftover.THREADS) {
            notes.add(Message.of("note.threads"));
        }
        return attempt;
    }

    private void account(Duration used, Optional<Stop> stop) {
        boolean timedOut = stop.filter(Stop.TimedOut.class::isInstance).isPresent();
        budget.charge(used, timedOut);
        troubled |= stop.isPresent();
        sawTimeout |= timedOut;
        if (stop.isEmpty() && used.compareTo(longestFinished) > 0) {
            longestFinished = used;
        }
    }

    private Answers.Tried jupiter(Case one, Procedure.JupiterTest test, Duration limit) {
        List<RemoteGame> games = new ArrayList<>();
        TestSuite.Ending thrown = test.suite().run(test.uniqueId(), () -> {
            games.add(new RemoteGame(session, limit));
            return games.get(games.size() - 1);
        });
        Optional<Stop> stop =
                games.stream().flatMap(game -> game.stop().stream()).findFirst();
        account(games.stream().map(RemoteGame::used).reduce(Duration.ZERO, Duration::plus), stop);
        List<Attempt> shown = games.stream()
                .flatMap(game -> game.attemptsWithEffects().stream())
                .toList();
        shown.forEach(attempt -> note(attempt.effects()));
        if (shown.stream().anyMatch(Attempt::obstructed)) {
            obstructed.add(one.id());
        }
        return new Answers.Tried(
                JupiterJudge.decide(one, thrown, withUsualLimit(stop, one)),
                shown.stream().flatMap(attempt -> attempt.questions().stream()).toList());
    }
}
