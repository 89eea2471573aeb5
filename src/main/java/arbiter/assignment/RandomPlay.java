package arbiter.assignment;

import arbiter.api.Move;
import arbiter.rules.Geometry;
import arbiter.rules.PieceKind;
import arbiter.rules.Plies;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Random but legal play, and illegal moves that look right. The same seed gives the same play on every JVM. */
final class RandomPlay {
    private static final int LONGEST_WALK = 140;

    private final Rules rules;
    private final Referee referee;
    private final Random random;
    private Position walked;
    private int plies;

    RandomPlay(Rules rules, Random random) {
        this.rules = rules;
        this.random = random;
        referee = new Referee(rules);
        walked = rules.opening();
    }

    /** The next position of an endless series of games that is wanted, fair to load, and not over. */
    Position find(Predicate<Position> wanted) {
        for (int skip = 6 + random.nextInt(12); ; skip--) {
            int[] legal = referee.legal(walked);
            if (skip <= 0 && legal.length > 0 && wanted.test(walked) && rules.plausible(walked)) {
                return walked;
            }
            boolean restart = legal.length == 0 || ++plies > LONGEST_WALK;
            Position next = restart ? rules.opening() : rules.after(walked, pick(walked, legal));
            plies = restart ? 0 : plies;
            // Taking the general would end the walk, and a walk is wanted for its middle and end games.
            walked = next.find(rules.army().king(next.turn())) == Geometry.OFF ? walked : next;
        }
    }

    /** A move that is a capture more often than chance would have it. */
    int pick(Position position, int[] legal) {
        int first = legal[random.nextInt(legal.length)];
        int second = legal[random.nextInt(legal.length)];
        return position.isEmpty(Plies.to(first)) ? second : first;
    }

    /** Illegal moves of one piece: first those that something blocks, then those that another piece could make. */
    List<Move> nearMisses(Position position, int from, int most) {
        Set<Integer> legal = new HashSet<>();
        for (int ply : referee.legal(position)) {
            legal.add(Plies.from(ply) == from ? Plies.to(ply) : Geometry.OFF);
        }
        Position bare = Position.of(".".repeat(rules.geometry().size()), position.turn());
        List<Integer> blocked = reach(bare.with(from, position.at(from)), from, legal);
        List<Integer> foreign = new ArrayList<>();
        for (PieceKind kind : rules.army().kinds()) {
            List<Integer> others =
                    reach(bare.with(from, rules.army().letter(kind.letter(), position.turn())), from, legal);
            foreign.addAll(others.subList(0, Math.min(others.size(), 3)));
        }
        Collections.shuffle(foreign, random);
        return Stream.concat(blocked.stream().limit((most + 1) / 2), foreign.stream())
                .distinct()
                .limit(most)
                .map(ply -> Plies.toMove(ply, rules.geometry()))
                .toList();
    }

    private List<Integer> reach(Position position, int from, Set<Integer> except) {
        Plies reach = new Plies();
        rules.reach(position, from, reach);
        List<Integer> kept = new ArrayList<>(reach.stream()
                .filter(ply -> !except.contains(Plies.to(ply)))
                .boxed()
                .toList());
        Collections.shuffle(kept, random);
        return kept;
    }
}
