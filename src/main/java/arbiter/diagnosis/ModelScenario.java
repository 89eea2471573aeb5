package arbiter.diagnosis;

import arbiter.adapter.Action;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Rule;
import arbiter.game.model.Grid;
import arbiter.game.model.Moment;
import arbiter.game.model.Transition;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A failure of a model's program, as the calls that lead to it. It can be varied without the program.
 *
 * @param looks the parts to look at after the last call
 */
record ModelScenario(Reference.Modelled reference, List<Action> calls, List<Action> looks) {
    private static final int MOST_WORDS = 150;
    private static final int MOST_NEIGHBOURS = 40;

    /** Its calls up to the failure, with a look at only the part that was wrong. */
    static ModelScenario of(Reference.Modelled reference, Finding found) {
        Script script = found.of().script().orElseThrow();
        List<Action> calls = new ArrayList<>();
        List<Action> looks = new ArrayList<>();
        for (int step = script.startOf(found.step()) + 1; step <= found.step(); step++) {
            Call.Act call = (Call.Act) script.calls().get(step);
            boolean onlyStarts = call.op() == Call.Op.NEW_GAME
                    && step < found.step()
                    && script.calls().get(step + 1).op() == Call.Op.LOAD;
            if (!call.op().looks() && !onlyStarts) {
                calls.add(call.action());
            } else if (step == found.step()) {
                looks.add(call.action());
            }
        }
        looks.add(Action.of(script.calls().get(found.step()).op() == Call.Op.ACT ? Moment.ANSWER : Moment.BOARD));
        return new ModelScenario(reference, calls, looks);
    }

    Script script() {
        List<Action> game = Stream.concat(calls.stream(), looks.stream()).toList();
        return ModelRecorder.record(reference, ModelRecorder.plan(reference, List.of(game)))
                .script();
    }

    boolean startsByLoading() {
        return calls.get(0).name().equals(Moment.LOAD);
    }

    /** The board that it starts from. */
    Grid board() {
        return after(1).board();
    }

    private Moment<?> after(int count) {
        Moment<?> now = Moment.first(reference.model());
        for (Action call : calls.subList(0, count)) {
            now = now.then(call);
        }
        return now;
    }

    private boolean isAMove(Action call) {
        return reference.call(call).op() == Call.Op.ACT;
    }

    /** The last of several moves, from the position that the others lead to. Nothing if another method is called, or its outcome depends on those moves. */
    Optional<ModelScenario> withoutEarlierMoves() {
        int last = calls.size() - 1;
        if (last < 2
                || !calls.stream().skip(1).allMatch(this::isAMove)
                || after(last).over()) {
            return Optional.empty();
        }
        return unlessItThrows(() -> Optional.of(
                        new ModelScenario(reference, List.of(after(last).load(), calls.get(last)), looks))
                .filter(loaded -> loaded.outcome().equals(outcome())));
    }

    /** A count, such as of steps, starts afresh with a load and is left out. */
    private List<String> outcome() {
        Moment<?> end = after(calls.size());
        return Stream.of(Moment.ANSWER, Moment.BOARD, Moment.STATUS)
                .map(end::look)
                .toList();
    }

    /** With one square turned to this word, for each that may be. */
    Stream<ModelScenario> withOneSquare(String word) {
        Optional<Rule> tested = lastDecider();
        int count = board().count(word);
        return varied(words().stream().map(one -> with(text(), one, word)))
                .filter(other -> other.board().count(word) > count
                        && tested.isPresent()
                        && other.lastDecider().equals(tested));
    }

    /** With one square changed or two swapped, the nearest first, where the same rules then decide the last call. */
    Stream<ModelScenario> neighbours() {
        List<MatchResult> words = words();
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            MatchResult one = words.get(i);
            for (MatchResult other : words.subList(i + 1, words.size())) {
                texts.add(with(text(), one, other.group()));
                texts.add(with(text(), other, one.group()));
                texts.add(with(with(text(), other, one.group()), one, other.group()));
            }
        }
        Optional<List<List<Rule>>> deciders = deciders();
        return varied(texts.stream())
                .filter(other -> deciders.isPresent() && other.deciders().equals(deciders))
                .limit(MOST_NEIGHBOURS);
    }

    private String text() {
        return calls.get(0).text(0);
    }

    /** None unless it loads one board and keeps to that game. */
    private List<MatchResult> words() {
        boolean setsUpAgain = calls.stream()
                .skip(1)
                .anyMatch(call -> List.of(Moment.LOAD, Moment.NEW_GAME).contains(call.name()));
        if (!startsByLoading() || setsUpAgain) {
            return List.of();
        }
        boolean letters = board().cells().stream().allMatch(word -> word.length() == 1);
        return Pattern.compile(letters ? "\\S" : "\\S+")
                .matcher(text())
                .results()
                .limit(MOST_WORDS)
                .toList();
    }

    private static String with(String text, MatchResult word, String instead) {
        return text.substring(0, word.start()) + instead + text.substring(word.end());
    }

    /** @param cells those in which its board differs */
    private record Start(Action load, Grid board, List<Integer> cells) {
        int reach() {
            int one = cells.get(0);
            int other = cells.get(cells.size() - 1);
            int columns = board.columns();
            return Math.abs(one / columns - other / columns) + Math.abs(one % columns - other % columns);
        }
    }

    /** A model's text is its own, so each change of its words is read to see what it does to the board. */
    private Stream<ModelScenario> varied(Stream<String> texts) {
        Moment<?> start = after(1);
        List<Object> course = course();
        return texts.distinct()
                .flatMap(text -> unlessItThrows(() -> near(start, text)).stream())
                .sorted(Comparator.comparingInt(Start::reach)
                        .thenComparingInt(one -> one.board().clutter()))
                .map(other -> startingWith(other.load()))
                .filter(other ->
                        unlessItThrows(() -> Optional.of(other.course())).equals(Optional.of(course)));
    }

    private ModelScenario startingWith(Action load) {
        List<Action> varied = new ArrayList<>(calls);
        varied.set(0, load);
        return new ModelScenario(reference, varied, looks);
    }

    private static Optional<Start> near(Moment<?> start, String text) {
        Moment<?> other = start.then(Action.of(Moment.LOAD, text));
        Grid old = start.board();
        Grid board = other.board();
        List<Integer> cells = old.differences(board);
        boolean swapped = cells.size() == 2
                && board.cells().get(cells.get(0)).equals(old.cells().get(cells.get(1)))
                && board.cells().get(cells.get(1)).equals(old.cells().get(cells.get(0)));
        return (cells.size() == 1 || swapped)
                        && board.cells().size() == old.cells().size()
                        && start.model().isSound(board)
                        && start.facts().stream()
                                .allMatch(fact -> start.look(fact).equals(other.look(fact)))
                ? Optional.of(new Start(other.load(), board, cells))
                : Optional.empty();
    }

    /** An instructor's model need not cope with a board that no game comes to. */
    private static <T> Optional<T> unlessItThrows(Supplier<Optional<T>> work) {
        try {
            return work.get();
        } catch (RuntimeException unfit) {
            return Optional.empty();
        }
    }

    /** Each later call with what chance gives it, whether it is accepted, and the status that it leaves. */
    private List<Object> course() {
        List<Object> course = new ArrayList<>();
        Moment<?> now = after(1);
        for (Action call : calls.subList(1, calls.size())) {
            boolean known = !isAMove(call) || now.over() || now.knows(call.name());
            now = now.then(call);
            course.addAll(List.of(known, now.made(), now.accepted(), now.look(Moment.STATUS)));
        }
        return course;
    }

    /** For each part that is looked at, the rules that decide it. Chance comes last in every move, and so tells none apart. */
    private Optional<List<List<Rule>>> deciders() {
        return unlessItThrows(() -> {
            int last = calls.size() - 1;
            Transition call = new Transition(after(Math.max(1, last)), calls.get(last));
            List<List<Rule>> parts = new ArrayList<>();
            for (Action look : looks) {
                List<Rule> rules = new ArrayList<>();
                call.deciders(look.name()).forEach(decider -> rules.add(decider.rule()));
                call.chance().filter(any -> rules.size() > 1).ifPresent(chance -> rules.remove(chance.rule()));
                parts.add(rules);
            }
            return Optional.of(parts);
        });
    }

    /** The rule that the wrong part tests. */
    private Optional<Rule> lastDecider() {
        return deciders().map(parts -> parts.get(0).get(parts.get(0).size() - 1));
    }
}
