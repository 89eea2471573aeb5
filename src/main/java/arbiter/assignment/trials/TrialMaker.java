package arbiter.assignment.trials;

import arbiter.api.InvalidMoveFileException;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.assignment.Trial;
import arbiter.assignment.generate.Draft;
import arbiter.game.FileFormat;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.Caller;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one game of a script on the rules, and notes what each step tests. */
final class TrialMaker {
    private static final int STEPS_TRIED = 60;
    private static final int REPLIES_TRIED = 4;

    private final Rulebook book;
    private final Rules rules;
    private final List<Trial.Step> steps = new ArrayList<>();
    private final CallPoints calls;
    private final Set<Call.Op> due = EnumSet.noneOf(Call.Op.class);
    private CallPoints.Made last;
    private boolean agrees = true;

    private TrialMaker(Rulebook book, Predicate<Rule> isMeant, Position start) {
        this.book = book;
        rules = book.rules();
        calls = new CallPoints(book, isMeant, start);
        last = calls.make(Call.START);
    }

    /** None if the script expects what the rules do not give. */
    static List<Trial> of(Rulebook book, Script script, Predicate<Rule> isMeant) {
        List<Trial> trials = new ArrayList<>();
        List<Script.Step> all = script.steps();
        for (int start = 0, end = 1; start < all.size(); start = end++) {
            while (end < all.size() && all.get(end).call().op() != Call.Op.START) {
                end++;
            }
            TrialMaker maker = new TrialMaker(book, isMeant, book.rules().opening());
            // A case that only looks at some pieces of the opening is not failed for the others.
            boolean onlyLooks = all.subList(start + 1, end).stream()
                    .allMatch(step -> step.call().op().reads());
            for (int i = start; i < end; i++) {
                if (!(onlyLooks && all.get(i).expected() instanceof Expectation.Opening)) {
                    maker.add(all.get(i), i, all.subList(i, end));
                }
            }
            if (!maker.agrees) {
                return List.of();
            }
            trials.add(new Trial(maker.steps));
        }
        return trials;
    }

    /** The moves that lead to the draft's position are neither looked at nor judged, and nothing is loaded. */
    static Trial played(Rulebook book, Script script, Draft draft, Rule rule) {
        Position start = book.rules().opening();
        TrialMaker maker = new TrialMaker(book, rule::equals, start);
        maker.steps.add(Trial.Step.setUp(Call.START, Expectation.ACCEPTED, ""));
        maker.steps.add(Trial.Step.setUp(Call.BOARD, new Expectation.WholeBoard(start.letters(), ""), start.letters()));
        int next = 1;
        for (int lead = draft.lead();
                next < script.steps().size()
                        && (lead > 0 || script.calls().get(next).op().looks());
                next++) {
            if (script.calls().get(next) instanceof Call.MakeMove make) {
                maker.calls.lead(make.move());
                maker.steps.add(Trial.Step.setUp(make, Expectation.ACCEPTED, ""));
                lead--;
            }
        }
        Stream.of(Call.BOARD, Call.STATUS)
                .forEach(look -> maker.steps.add(Trial.Step.setUp(look, maker.truth(look), maker.letters())));
        for (; next < script.steps().size(); next++) {
            maker.add(script.steps().get(next), -1, List.of());
        }
        return new Trial(maker.steps);
    }

    private String letters() {
        return calls.scene().position().letters();
    }

    private Expectation truth(Call look) {
        return look.op() == Call.Op.BOARD
                ? new Expectation.WholeBoard(letters(), "")
                : new Expectation.Exactly(new Reply.Standing(calls.scene().status()));
    }

    /** @param rest this step and those after it, or none if no restart is wanted */
    private void add(Script.Step step, int origin, List<Script.Step> rest) {
        Call call = step.call();
        if (call.op().reads()) {
            look(step, origin);
            return;
        }
        // What a good load replaces does not matter to it.
        boolean replaces = call.op() == Call.Op.LOAD && steps.size() == 1;
        for (Call look : call.op() == Call.Op.START || replaces ? List.<Call>of() : List.of(Call.BOARD, Call.STATUS)) {
            if (due.contains(look.op())) {
                look(new Script.Step(look, truth(look), letters()), -1);
            }
        }
        // A restart would leave out the very call that a later one is to test.
        Trial.Restart restart = steps.isEmpty() || replaces || calls.testsAnEarlierCall() ? null : restart(rest);
        Trial twin = call instanceof Call.Play play ? twin(play, step.expected()) : null;
        Position before = calls.scene().position();
        last = calls.make(call);
        agrees &= last.reply().map(step.expected()::metBy).orElse(true);
        steps.add(new Trial.Step(
                step,
                origin,
                last.answer(step.expected()),
                restart,
                last.legal(),
                twin,
                List.of(),
                lines(before, step.expected()),
                List.of()));
        due.clear();
        if (last.changes()) {
            due.addAll(List.of(Call.Op.BOARD, Call.Op.STATUS));
        }
    }

    private List<Lookahead.Line> lines(Position position, Expectation expected) {
        List<Lookahead.Line> lines = new ArrayList<>();
        if (expected instanceof Expectation.OneOf && last.own().rule().topic().isStrength()) {
            Lookahead ahead = new Lookahead(rules);
            last.legal().forEach(move -> lines.addAll(ahead.lines(position, move, REPLIES_TRIED)));
        }
        return lines;
    }

    private void look(Script.Step step, int origin) {
        Call call = step.call();
        due.remove(call.op());
        Script.Step asked = call.op() == Call.Op.BOARD ? new Script.Step(call, truth(call), letters()) : step;
        Reply truth = call instanceof Call.PieceAt at
                ? new Reply.Letters(String.valueOf(calls.scene().position().at(at.square())))
                : call.op() == Call.Op.BOARD
                        ? new Reply.Letters(letters())
                        : new Reply.Standing(calls.scene().status());
        agrees &= step.expected().metBy(truth);
        steps.add(new Trial.Step(
                asked,
                origin,
                call.op() == Call.Op.STATUS
                        ? last.status().get()
                        : List.of(last.board().get()),
                null,
                List.of(),
                null,
                call.op() == Call.Op.STATUS ? stuck() : List.of(),
                List.of(),
                List.of()));
    }

    /** Only where that could decide the status: at the end, or when one side moves twice. */
    private List<Trial.Stuck> stuck() {
        Scene scene = calls.scene();
        // What holds a side to its second move says nothing of the moves that the other has.
        Position position = scene.movesAgain() ? scene.position().remembering(null) : scene.position();
        return Stream.of(Side.values())
                .filter(side -> (scene.over() || scene.movesAgain())
                        && rules.moves(position.with(side)).isEmpty())
                .map(side -> new Trial.Stuck(
                        rules.pieces().toMove(side),
                        rules.board().squares().stream()
                                .filter(square -> !rules.places()
                                        && rules.pieces()
                                                .owns(side, scene.position().at(square)))
                                .toList()))
                .toList();
    }

    /** A board file holds no earlier moves, so there is no restart where the rest needs them. */
    private Trial.@Nullable Restart restart(List<Script.Step> rest) {
        Scene scene = calls.scene();
        if (rest.isEmpty() || scene.over() || !scene.remembering().isEmpty()) {
            return null;
        }
        Call load = new Call.Load(rules.files().write(scene.position()));
        if (!(scene.earlier().isEmpty() || rules.plausible(scene.position())) || !goesOn(List.of(load), rest)) {
            return null;
        }
        boolean firstAfterLoad = scene.earlier().isEmpty() && steps.stream().allMatch(step -> step.restart() == null);
        Map<Trial.Way, List<Call>> routes = new Routes(rules).to(scene.position(), firstAfterLoad && !rules.places());
        // A waiting move can show in a saved file, or be taken back.
        routes.computeIfPresent(Trial.Way.WAITING_MOVE, (any, route) -> goesOn(route, rest) ? route : null);
        return new Trial.Restart(routes, scene.status());
    }

    /** Whether the reference, after these calls, gives the answers that the rest of the game expects. */
    private boolean goesOn(List<Call> route, List<Script.Step> rest) {
        Caller caller = new Caller(new ReferenceGame(rules), rules.board().squares());
        boolean undoes = rest.stream().anyMatch(step -> step.call().op() == Call.Op.UNDO);
        return route.stream().allMatch(call -> caller.call(call).equals(Reply.DONE))
                && rest.stream()
                        .limit(undoes ? rest.size() : STEPS_TRIED)
                        .allMatch(step -> step.call().op() == Call.Op.CHOOSE_MOVE
                                || step.expected().metBy(caller.call(step.call())));
    }

    /** The file's steps made one by one, to follow the game so far. */
    private @Nullable Trial twin(Call.Play play, Expectation expected) {
        TrialMaker maker = new TrialMaker(
                book, CommonRules.REFUSAL_CHANGES_NOTHING::equals, calls.scene().start());
        calls.scene().moves().forEach(maker.calls::lead);
        try {
            List<FileFormat.Line> lines = rules.files().steps(play.text());
            for (int i = 0; i < lines.size(); i++) {
                int number = i + 1;
                List<Enum<?>> names = expected instanceof Expectation.Skips skips
                        ? skips.skips().stream()
                                .filter(skip -> skip.step() == number)
                                .flatMap(skip -> skip.errors().stream())
                                .toList()
                        : List.of();
                rules.files()
                        .move(
                                lines.get(i).text(),
                                maker.calls.scene().position().turn())
                        .ifPresent(move -> {
                            Expectation answer = maker.calls.scene().allows(move)
                                    ? Expectation.ACCEPTED
                                    : new Expectation.Refusal(names, Reply.Refused.NO_LINE);
                            maker.add(new Script.Step(new Call.MakeMove(move), answer, maker.letters()), -1, List.of());
                            Stream.of(Call.BOARD, Call.STATUS)
                                    .forEach(look ->
                                            maker.look(new Script.Step(look, maker.truth(look), maker.letters()), -1));
                        });
            }
            return new Trial(maker.steps);
        } catch (InvalidMoveFileException noMoves) {
            return null;
        }
    }
}
