package arbiter.game.model;

import static java.util.stream.Collectors.joining;

import arbiter.game.rulebook.Trait;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the calls that differ most from one another, the plainest first, so that few cases try a rule in many ways. */
final class Variety {
    private static final int FOR_EACH_RESPECT = 14;
    private static final int FEWEST = 32;
    private static final int AT_RANDOM = 6;

    /** From the most basic: the call, where it is made, what stands around it, and what it changes. Two have a second turn. */
    private static final List<Function<Transition, Stream<String>>> RESPECTS = List.of(
            Variety::calls,
            Variety::places,
            Variety::places,
            Variety::surroundings,
            Variety::changes,
            Variety::changes);

    private Variety() {}

    /** @param all in random order */
    static List<Transition> among(List<Transition> all) {
        Map<Transition, Integer> sizes = new HashMap<>();
        all.forEach(one -> sizes.put(one, one.before().board().clutter()));
        List<Transition> plainFirst = all.stream()
                .sorted(Comparator.comparing(one -> sizes.getOrDefault(one, 0)))
                .toList();
        Set<Transition> picked = new LinkedHashSet<>();
        for (Function<Transition, Stream<String>> respect : RESPECTS) {
            Set<String> seen = picked.stream().flatMap(respect).collect(Collectors.toCollection(HashSet::new));
            int most = picked.size() + FOR_EACH_RESPECT;
            for (int i = 0; i < plainFirst.size() && picked.size() < most; i++) {
                if (seen.addAll(respect.apply(plainFirst.get(i)).toList())) {
                    picked.add(plainFirst.get(i));
                }
            }
        }
        int wanted = Math.max(FEWEST, picked.size() + AT_RANDOM);
        for (int i = 0; i < all.size() && picked.size() < wanted; i++) {
            picked.add(all.get(i));
        }
        return List.copyOf(picked);
    }

    private static String way(Transition one) {
        return one.traits().stream()
                .filter(trait -> List.of(Trait.Kind.METHOD, Trait.Kind.ARGUMENT, Trait.Kind.TURN)
                        .contains(trait.kind()))
                .map(Trait::value)
                .collect(joining(" "));
    }

    private static List<Integer> changed(Transition one) {
        return one.before().board().differences(one.effect());
    }

    private static Stream<String> calls(Transition one) {
        List<Integer> cells = changed(one);
        int columns = one.before().board().columns();
        String shape = cells.size() == 2
                ? (cells.get(1) / columns - cells.get(0) / columns) + " "
                        + (cells.get(1) % columns - cells.get(0) % columns)
                : "";
        return Stream.of(
                way(one),
                shape,
                one.deciders(Moment.BOARD).stream().map(by -> by.rule().id()).collect(joining(" ")),
                one.switching().toString(),
                one.after().look(Moment.STATUS));
    }

    private static Stream<String> places(Transition one) {
        List<String> arguments = one.after().made().arguments();
        return Stream.concat(
                IntStream.range(0, arguments.size()).mapToObj(i -> i + "=" + arguments.get(i)),
                one.traits().stream()
                        .filter(trait -> trait.kind() == Trait.Kind.EDGE)
                        .map(edge -> way(one) + edge.value()));
    }

    private static Stream<String> surroundings(Transition one) {
        Grid board = one.effect();
        return changed(one).stream()
                .flatMap(cell -> Stream.of(Direction.values())
                        .map(way -> board.cells().get(cell)
                                + way
                                + board.at(cell / board.columns() + way.down(), cell % board.columns() + way.right())));
    }

    private static Stream<String> changes(Transition one) {
        Grid old = one.before().board();
        Grid effect = one.effect();
        List<String> changes = changed(one).stream()
                .map(cell -> old.cells().get(cell) + ">" + effect.cells().get(cell))
                .distinct()
                .sorted()
                .toList();
        return changes.size() > 3 ? changes.stream() : Stream.of(way(one) + changes);
    }
}
