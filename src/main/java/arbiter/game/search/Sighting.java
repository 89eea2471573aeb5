package arbiter.game.search;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Scene;
import arbiter.game.rulebook.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A rule seen in a scene.
 *
 * @param tries each move with the sorts that it is of; one with no move asks about check
 */
record Sighting(Rule rule, Point.Aspect aspect, boolean negative, Scene scene, List<Try> tries, int cost) {
    record Try(@Nullable Move move, Set<Sorts.Sort> sorts) {}

    /** The fewer pieces, moves and other rules a sighting needs, the fewer other faults can get in its way. */
    static Sighting of(Point point, Scene scene, List<Try> tries) {
        Position start = scene.start();
        int pieces = start.letters().length() - start.count(Position.EMPTY);
        int rules = point.restsOn().size()
                + point.touches().size()
                + (point.traits().contains(Trait.LOADED_STATE) ? 2 : 0);
        Move move = tries.get(0).move();
        // A move that also ends the game leans on that rule too.
        boolean ends = point.aspect() != Point.Aspect.END
                && move != null
                && scene.allows(move)
                && scene.then(move).over();
        rules += ends ? 4 : 0;
        if (point.aspect() != Point.Aspect.ANSWER && move != null) {
            rules += scene.deciding(move).size()
                    + (scene.then(move).position().count(Position.EMPTY)
                                    > scene.position().count(Position.EMPTY)
                            ? 1
                            : 0);
        }
        return new Sighting(
                point.rule(),
                point.aspect(),
                point.negative(),
                scene,
                tries,
                pieces + 2 * scene.moves().size() + 3 * rules);
    }

    static Sighting of(Point point, Scene scene, @Nullable Move move) {
        return of(point, scene, List.of(new Try(move, Sorts.of(scene, point, move))));
    }

    static Sighting ofCheck(Scene scene) {
        boolean safe = scene.book().rules().checked(scene.position()).isEmpty();
        return of(
                Point.of(Point.Aspect.ANSWER, CommonRules.TELLS_CHECK, safe, List.of())
                        .dependingOn(List.of(), scene.decidingCheck(), List.of()),
                scene,
                (Move) null);
    }

    Set<Sorts.Sort> sorts() {
        if (tries.size() == 1) {
            return tries.get(0).sorts();
        }
        Set<Sorts.Sort> all = new LinkedHashSet<>();
        tries.forEach(one -> all.addAll(one.sorts()));
        return all;
    }

    List<Move> moves() {
        return tries.stream().map(Try::move).filter(Objects::nonNull).toList();
    }

    /** Only the tries that add one of these sorts. */
    Sighting keeping(Set<Sorts.Sort> wanted) {
        Set<Sorts.Sort> left = new HashSet<>(wanted);
        List<Try> kept = new ArrayList<>();
        for (Try one : tries) {
            if (left.removeAll(one.sorts())) {
                kept.add(one);
            }
        }
        return new Sighting(rule, aspect, negative, scene, kept, cost);
    }

    /** The same calls in another scene, if they test the same rule there. */
    Optional<Sighting> in(Scene other) {
        if (moves().isEmpty()) {
            return Optional.of(ofCheck(other)).filter(same -> same.negative == negative);
        }
        List<Try> moved = new ArrayList<>();
        Point point = null;
        for (Try one : tries) {
            Move move = requireNonNull(one.move());
            if (other.allows(move) != scene.allows(move)) {
                return Optional.empty();
            }
            MovePoints points = new MovePoints(other, move);
            List<Point> all = switch (aspect) {
                case ANSWER -> List.of(points.answer());
                case BOARD -> List.of(points.board());
                default -> points.status();
            };
            point = all.stream()
                    .filter(same -> same.aspect() == aspect && same.rule().equals(rule) && same.negative() == negative)
                    .findFirst()
                    .orElse(null);
            if (point == null) {
                return Optional.empty();
            }
            boolean nearMiss =
                    one.sorts().stream().anyMatch(sort -> sort.respect().equals(Sorts.SHAPE));
            moved.add(new Try(move, nearMiss ? Sorts.ofNearMiss(other, point, move) : Sorts.of(other, point, move)));
        }
        return Optional.of(of(requireNonNull(point), other, moved));
    }
}
