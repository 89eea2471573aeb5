package arbiter.game.rulebook;

import arbiter.api.Status;
import arbiter.game.Colour;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Side;
import arbiter.game.rulebook.Point.Aspect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which rules the status of a scene tests. */
public final class StatusPoints {
    private StatusPoints() {}

    /** Whether the game is over, and then, if it is not and a move led here, whose turn it is. */
    public static List<Point> of(Scene scene, List<Trait> traits) {
        List<Rule> deciding = new ArrayList<>();
        List<Rule> ofTheEnd = new ArrayList<>();
        List<Rule> ofTheTurn = new ArrayList<>();
        boolean byMoves = false;
        boolean again = scene.movesAgain();
        for (int i = 0; i < scene.book().variants().size(); i++) {
            Optional<Position> own = scene.earlier().isEmpty()
                    ? Optional.of(scene.variantPosition(i))
                    : scene.variantOutcome(i)
                            .filter(next ->
                                    next.letters().equals(scene.position().letters()));
            Status other = own.isPresent() ? scene.variantStatus(i, own.get()) : scene.status();
            if (other != scene.status()) {
                deciding.add(scene.variant(i).rule());
                if (changesMoves(scene, scene.variant(i))) {
                    byMoves = true;
                } else {
                    (scene.over() || !(Colour.isToMove(other) || (again && ofTheTurn.isEmpty())) ? ofTheEnd : ofTheTurn)
                            .add(scene.variant(i).rule());
                }
            }
        }
        if (scene.over()) {
            boolean stuck = byMoves
                    || (ofTheEnd.isEmpty()
                            && scene.book().rules().moves(scene.position()).isEmpty());
            Rule owner = last(ofTheEnd, scene.status() == Status.DRAW ? Rulebook.DRAW : Rulebook.WIN);
            return List.of(Point.of(Aspect.END, owner, false, traits)
                    .dependingOn(List.of(), deciding, stuck ? scene.pieces() : List.of()));
        }

        Rule turn = last(ofTheTurn, again ? Rulebook.MOVES_AGAIN : CommonRules.TURN_PASSES);
        // A program that ends the game where the same side should move again lacks that rule, and not an ending.
        Point goesOn = Point.of(Aspect.END, again ? turn : last(ofTheEnd, CommonRules.GOES_ON), !again, traits)
                .dependingOn(List.of(), deciding, scene.pieces());
        return scene.earlier().isEmpty()
                ? List.of(goesOn)
                : List.of(
                        goesOn,
                        Point.of(Aspect.TURN, turn, !again && !ofTheTurn.isEmpty(), traits)
                                .dependingOn(List.of(), deciding, scene.pieces()));
    }

    private static Rule last(List<Rule> rules, Rule otherwise) {
        return rules.isEmpty() ? otherwise : rules.get(rules.size() - 1);
    }

    /** Such a rule decides the status only by what it lets a side play. */
    private static boolean changesMoves(Scene scene, Rulebook.Variant variant) {
        for (Side side : Side.values()) {
            Position position = scene.position().with(side);
            if (!variant.rules()
                    .moves(variant.enter(position))
                    .equals(scene.book().rules().moves(position))) {
                return true;
            }
        }
        return false;
    }
}
