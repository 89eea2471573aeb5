package arbiter.diagnosis;

import arbiter.adapter.Action;
import arbiter.assignment.Case;
import arbiter.assignment.ModelRecorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Topic;
import arbiter.game.model.Grid;
import arbiter.game.model.Moment;
import arbiter.game.model.Transition;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Evidence;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes one square of the board that a model's failing game starts from, or swaps two, until the program gets the same calls right. */
record ModelContrasts(Reference.Modelled reference, Diagnostician.Probe probe) {
    private static final int MOST_WORDS = 150;
    private static final int MOST_RUN = 40;

    /** @param cells those in which its board differs from the example's */
    private record Variation(Moment<?> start, List<Integer> cells) {
        /** One changed square comes first, and then the shortest swap. */
        int reach() {
            int columns = start.board().columns();
            int one = cells.get(0);
            int other = cells.get(cells.size() - 1);
            return Math.abs(one / columns - other / columns) + Math.abs(one % columns - other % columns);
        }
    }

    /** @param game its calls, and then the parts to look at */
    Optional<Diagnosis.Contrast> of(List<Action> game) {
        List<Action> calls = game.stream().filter(call -> !isALook(call)).toList();
        Moment<?> start = Moment.first(reference.model()).then(calls.get(0));
        boolean setsUpOnce = calls.stream()
                .skip(1)
                .noneMatch(call -> List.of(Moment.LOAD, Moment.NEW_GAME).contains(call.name()));
        if (!calls.get(0).name().equals(Moment.LOAD) || !setsUpOnce) {
            return Optional.empty();
        }
        Optional<List<Object>> tested = unlessItThrows(() -> tested(start, game));
        int run = 0;
        for (Variation variation : tested.isEmpty() ? List.<Variation>of() : variations(start)) {
            Optional<Script> script =
                    unlessItThrows(() -> tested(variation.start(), game).equals(tested)
                            ? Optional.of(script(variation.start(), game))
                            : Optional.empty());
            if (script.filter(one -> isRight(one, Request.Mode.SHARED) && isRight(one, Request.Mode.ALONE))
                    .isPresent()) {
                return Optional.of(contrast(start.board(), variation, script.get()));
            }
            if (script.isPresent() && ++run == MOST_RUN) {
                break;
            }
        }
        return Optional.empty();
    }

    /** An instructor's model need not cope with a board that no game comes to. */
    private static <T> Optional<T> unlessItThrows(Supplier<Optional<T>> work) {
        try {
            return work.get();
        } catch (RuntimeException unfit) {
            return Optional.empty();
        }
    }

    private Script script(Moment<?> start, List<Action> game) {
        List<Action> varied = new ArrayList<>(game);
        varied.set(0, start.load());
        return ModelRecorder.record(reference, ModelRecorder.plan(reference, List.of(varied)))
                .script();
    }

    private boolean isALook(Action action) {
        return action.name().equals(Moment.ANSWER)
                || reference.call(action).op().looks();
    }

    private boolean isRight(Script script, Request.Mode mode) {
        return probe.run(Case.probe("contrast", "", Topic.NONE, script), mode)
                .filter(found -> found.failure().isEmpty())
                .isPresent();
    }

    /** What must stay the same for another board to be a like test: each call with what chance gives it, its fate, the status, and the rules that decide the last call. */
    private Optional<List<Object>> tested(Moment<?> start, List<Action> game) {
        List<Object> tested = new ArrayList<>(List.of(start.look(Moment.STATUS)));
        Transition last = new Transition(start, start.load());
        for (Action call : game.subList(1, game.size())) {
            if (isALook(call)) {
                tested.add(last.deciders(call.name()).stream()
                        .map(Transition.Decider::rule)
                        .toList());
            } else {
                last = new Transition(last.after(), call);
                tested.addAll(List.of(
                        last.after().made(),
                        last.after().accepted(),
                        last.after().look(Moment.STATUS)));
            }
        }
        return Optional.of(tested);
    }

    /** A model's text is its own, so each change of its words is read to see what it does to the board. */
    private List<Variation> variations(Moment<?> start) {
        String text = start.load().text(0);
        boolean letters = start.board().cells().stream().allMatch(word -> word.length() == 1);
        List<MatchResult> words = Pattern.compile(letters ? "\\S" : "\\S+")
                .matcher(text)
                .results()
                .limit(MOST_WORDS)
                .toList();
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            MatchResult one = words.get(i);
            for (MatchResult other : words.subList(i + 1, words.size())) {
                texts.add(with(text, one, other.group()));
                texts.add(with(text, other, one.group()));
                texts.add(with(with(text, other, one.group()), one, other.group()));
            }
        }
        return texts.stream()
                .distinct()
                .flatMap(changed -> unlessItThrows(() -> variation(start, changed)).stream())
                .sorted(Comparator.comparingInt(Variation::reach)
                        .thenComparingInt(one -> one.start().board().clutter()))
                .toList();
    }

    private static String with(String text, MatchResult word, String instead) {
        return text.substring(0, word.start()) + instead + text.substring(word.end());
    }

    private static Optional<Variation> variation(Moment<?> start, String text) {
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
                ? Optional.of(new Variation(other, cells))
                : Optional.empty();
    }

    private static Diagnosis.Contrast contrast(Grid old, Variation variation, Script script) {
        Grid board = variation.start().board();
        List<Integer> cells = variation.cells();
        Message change = cells.size() == 1
                ? Message.of(
                        "contrast.CHANGED",
                        square(old, cells.get(0)),
                        board.cells().get(cells.get(0)))
                : Message.of("contrast.SWAPPED", square(old, cells.get(0)), square(old, cells.get(1)));
        return new Diagnosis.Contrast(
                change,
                new Evidence(
                        "",
                        script.code(script.actionAt(script.steps().size() - 1)),
                        List.of(new Evidence.Before(board.text(), Optional.empty()))));
    }

    private static Message square(Grid board, int cell) {
        return Message.of("contrast.square", board.cells().get(cell), cell / board.columns(), cell % board.columns());
    }
}
