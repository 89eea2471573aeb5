package arbiter.game.search;

import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.jungle;
import static arbiter.testing.Boards.move;
import static arbiter.testing.Boards.rule;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class SightingsTest {
    private static final Move LEAP = move("d5g5");

    private final Sightings sightings = new Sightings();
    private final Scene plain = jungle("""
            L . # * # . .
            . . . # . . .
            . . . . . . .
            . ~ ~ . ~ ~ .
            . ~ ~ t ~ ~ .
            . ~ ~ . ~ ~ .
            . . . . . . .
            . . . # . . .
            . . # * # . .
            red
            """);
    private final Scene crowded = with("a1", 'c');

    private Scene with(String square, char piece) {
        return Scene.at(plain.book(), plain.position().with(Square.parse(square), piece));
    }

    private static Sighting seen(Scene scene, Move move) {
        return Sighting.of(new MovePoints(scene, move).answer(), scene, move);
    }

    private List<Situation> picked() {
        return sightings.pick(1, (sighting, sorts) -> sighting);
    }

    @Test
    void aSightingCostsOneAPieceTwoAMoveAndThreeForEachOtherRule() {
        assertThat(seen(plain, LEAP).cost()).isEqualTo(2);
        assertThat(seen(plain.then(move("d5d4")).then(move("a9a8")), move("d4g4"))
                        .cost())
                .isEqualTo(2 + 2 * 2);
        assertThat(seen(with("g5", 'C'), LEAP).cost())
                .as("also takes, and leaps")
                .isEqualTo(3 + 2 * 3);
    }

    @Test
    void anotherDirectionIsAnotherSortButABystanderIsNot() {
        assertThat(seen(crowded, LEAP).sorts()).isEqualTo(seen(plain, LEAP).sorts());
        assertThat(seen(plain, move("d5a5")).sorts())
                .isNotEqualTo(seen(plain, LEAP).sorts());
    }

    @Test
    void aSightingMovesToAnotherSceneOnlyIfItTestsTheSameRuleThere() {
        Sighting leap = seen(crowded, LEAP);

        assertThat(leap.in(plain).map(Sighting::cost)).contains(2);
        assertThat(leap.in(with("f5", 'R'))).isEmpty();
        assertThat(leap.in(with("g5", 'C'))).isEmpty();
    }

    @Test
    void thePlainestSightingOfEachSortIsPicked() {
        List.of(crowded, plain, crowded).forEach(scene -> sightings.add(seen(scene, LEAP), () -> true));
        sightings.add(seen(plain, move("d5a5")), () -> true);

        assertThat(picked()).extracting(Situation::move).containsExactlyInAnyOrder(LEAP, move("d5a5"));
        assertThat(picked()).extracting(Situation::scene).containsOnly(plain);
    }

    @Test
    void anUnfairOrAlreadyKnownSightingIsNotKept() {
        sightings.avoid(List.of(new Situation(rule(JUNGLE, "leap"), plain, List.of(LEAP))));
        sightings.add(seen(plain, LEAP), () -> true);
        sightings.add(seen(plain, move("d5a5")), () -> false);
        sightings.add(seen(crowded, LEAP), () -> true);

        assertThat(picked()).extracting(Situation::scene).containsExactly(crowded);
    }
}
