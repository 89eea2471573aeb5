package arbiter.assignment.trials;

import arbiter.adapter.Action;
import arbiter.assignment.Reference;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.model.Model;
import arbiter.game.model.Moment;
import arbiter.game.model.Plays;
import arbiter.io.BadInput;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game under way, as the calls that lead to it. Its board is not that of a new game.
 *
 * @param onward some moves that it could go on with
 */
record SampleGame(List<Call> calls, List<Call> onward) {
    /** Which of a model's games is taken: that with the most kinds of cell, with the fewest that a new game lacks, or with the fewest moves. */
    enum Wanted {
        RICH,
        PLAIN,
        BRIEF;

        private int merit(Moment<?> end) {
            Set<String> kinds = new HashSet<>(end.board().cells());
            if (this == PLAIN) {
                kinds.addAll(Moment.first(end.model()).board().cells());
            }
            return switch (this) {
                case RICH -> kinds.size();
                case PLAIN -> -kinds.size();
                case BRIEF -> -Plays.course(end).size();
            };
        }
    }

    private static final int SHORTEST = 6;
    private static final int LONGEST = 40;
    private static final int MOST_TRIES = 50;
    private static final int TRIES_FOR_ENDINGS = 300;

    static Call newGame(Reference reference) {
        return reference instanceof Reference.Modelled modelled
                ? modelled.call(Moment.first(modelled.model())
                        .then(Moment.newGame(modelled.model(), 1))
                        .made())
                : Call.NEW_GAME;
    }

    /** The board first, and then all else that a program tells. */
    static List<Call> looks(Reference reference) {
        return reference instanceof Reference.Modelled modelled
                ? Stream.concat(Stream.of(Moment.BOARD), Moment.first(modelled.model()).facts().stream())
                        .<Call>map(part -> modelled.call(Action.of(part)))
                        .toList()
                : List.of(Call.BOARD, Call.STATUS);
    }

    /**
     * @param shown the boards of the other games in its case, which it differs from and is added to
     * @param number of its case, by which each side is to move in turn, and every third game of a model starts with {@code load}, unless it is brief
     * @param onward the most moves to go on with
     */
    static SampleGame of(Reference reference, Random random, Set<String> shown, int number, Wanted wanted, int onward) {
        int length = SHORTEST + 2 * random.nextInt((LONGEST - SHORTEST) / 2) + number % 2;
        return reference instanceof Reference.Modelled modelled
                ? of(modelled, new Plays(modelled.model(), random), shown, length, number, wanted, onward)
                : of(
                        reference.rules().orElseThrow(),
                        random,
                        shown,
                        wanted == Wanted.BRIEF ? SHORTEST + number % 2 : length,
                        onward);
    }

    /**
     * A model's game that a move has just ended, each way in turn; nothing if the search comes to none. A program need not load one.
     *
     * @param withAMove whether only its end must forbid some move
     */
    static Optional<SampleGame> ended(Reference reference, Random random, int number, boolean withAMove) {
        if (!(reference instanceof Reference.Modelled modelled)) {
            return Optional.empty();
        }
        Plays plays = new Plays(modelled.model(), random);
        Map<Model.Progress, Moment<?>> ends = new TreeMap<>();
        for (int tried = 0; tried < TRIES_FOR_ENDINGS; tried++) {
            Moment<?> start = plays.anywhere();
            start.moves().stream()
                    .map(move -> start.then(move, random))
                    .filter(Moment::over)
                    .forEach(end -> ends.putIfAbsent(end.progress(), end));
        }
        ends.values().removeIf(end -> withAMove && pastTheEnd(end, random).isEmpty());
        return ends.values().stream()
                .skip(number % Math.max(1, ends.size()))
                .findFirst()
                .map(end ->
                        new SampleGame(calls(modelled, Plays.calls(end)), calls(modelled, pastTheEnd(end, random))));
    }

    static List<Rule> endings(Moment<?> game) {
        return game.model().rules().stream()
                .filter(rule -> rule.topic().equals(Topic.ENDING))
                .toList();
    }

    /** A move that only the end forbids, if there is one. */
    private static List<Action> pastTheEnd(Moment<?> end, Random random) {
        Moment<?> unended = end;
        for (Rule rule : endings(end)) {
            unended = unended.without(rule);
        }
        List<Action> moves = unended.legalMoves();
        return moves.isEmpty()
                ? moves
                : List.of(unended.then(moves.get(0), random).made());
    }

    private static List<Call> calls(Reference.Modelled reference, List<Action> actions) {
        return actions.stream().<Call>map(reference::call).toList();
    }

    private static SampleGame of(
            Reference.Modelled reference,
            Plays plays,
            Set<String> shown,
            int length,
            int number,
            Wanted wanted,
            int onward) {
        shown.add(Moment.first(reference.model()).look(Moment.BOARD));
        Moment<?> end = IntStream.range(0, MOST_TRIES)
                .<Moment<?>>mapToObj(i -> number % 3 == 2 && wanted != Wanted.BRIEF
                        ? plays.walk(plays.anywhere(), 1 + length % SHORTEST)
                        : plays.walk(
                                plays.level(1 + (number + i) % reference.model().levels()),
                                length - i / 2 * 2 % length))
                .filter(one -> !one.over() && !shown.contains(one.look(Moment.BOARD)))
                .max(Comparator.comparingInt(wanted::merit))
                .orElseThrow(() -> new BadInput("The game has too few positions to test saves with."));
        shown.add(end.look(Moment.BOARD));
        List<Call> calls = calls(reference, Plays.calls(plays.walk(end, onward)));
        int played = Plays.course(end).size();
        return new SampleGame(calls.subList(0, played), calls.subList(played, calls.size()));
    }

    private static SampleGame of(Rules rules, Random random, Set<String> shown, int length, int onward) {
        for (int tried = 0; tried < MOST_TRIES; tried++) {
            RandomGame game = RandomGame.of(rules, random, length + onward);
            List<Position> history = game.positions();
            List<Call> calls = new ArrayList<>(List.of(Call.NEW_GAME));
            game.moves().forEach(move -> calls.add(new Call.MakeMove(move)));
            int played = Math.max(1, Math.min(length, history.size() - 3));
            if (!history.get(played).letters().equals(rules.opening().letters())
                    && shown.add(history.get(played).letters())) {
                return new SampleGame(calls.subList(0, played + 1), calls.subList(played + 1, calls.size()));
            }
        }
        throw new BadInput("The game has too few positions to test saves with.");
    }
}
