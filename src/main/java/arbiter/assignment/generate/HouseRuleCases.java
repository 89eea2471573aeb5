package arbiter.assignment.generate;

import static java.util.Objects.requireNonNull;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.assignment.Plan;
import arbiter.game.Example;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The moves on which a house rule and the standard one part. A stored seed must keep its cases. */
public final class HouseRuleCases {
    private static final int MOVES_A_ROUND = 1500;
    private static final int MOST_ROUNDS = 60;
    private static final int EACH_SIDE = 4;

    private HouseRuleCases() {}

    /** None if neither random play nor an example comes to such a move. */
    public static List<Draft> of(KnownGame game, HouseRule rule, long seed) {
        Rules house = game.rules();
        Rules standard = game.without(rule);
        IdentityHashMap<Turn, List<Plan.Ask>> asks = new IdentityHashMap<>();
        List<Turn> found = new ArrayList<>();
        Set<Object> sorts = new HashSet<>();
        for (int round = 0;
                round < MOST_ROUNDS && found.size() < (round < MOST_ROUNDS / 6 ? 2 * EACH_SIDE : 2);
                round++) {
            for (Turn turn : SampleGames.play(house, seed + round, MOVES_A_ROUND)) {
                Side side = turn.before().turn();
                if (found.stream().filter(one -> one.before().turn() == side).count() < EACH_SIDE) {
                    difference(turn, standard)
                            .filter(steps -> sorts.add(steps.get(0).call()))
                            .ifPresent(steps -> {
                                asks.put(turn, steps);
                                found.add(turn);
                            });
                }
            }
        }
        if (found.isEmpty()) {
            return house.examples().stream()
                    .flatMap(example -> endingOtherwise(example, house, standard).stream())
                    .map(plan -> new Draft(title(rule), rule.rule().topic(), plan))
                    .toList();
        }
        return new Approach(house)
                .both(title(rule), rule.rule().topic(), found, turn -> requireNonNull(asks.get(turn)));
    }

    /** An example, as far as the first move after which the two judge the game differently. */
    private static Optional<Plan> endingOtherwise(Example example, Rules house, Rules standard) {
        List<Position> history = new ArrayList<>(List.of(example.start()));
        List<Plan.Ask> steps = new ArrayList<>();
        for (Move move : example.moves()) {
            try {
                history.add(new Referee(house).after(history, move));
            } catch (IllegalMoveException notUnderTheseRules) {
                return Optional.empty();
            }
            steps.addAll(List.of(Plan.Ask.accepted(move), new Plan.Ask(Call.STATUS)));
            if (house.status(history) != standard.status(history)) {
                return Optional.of(Plan.of(
                        Optional.of(example.start())
                                .filter(start -> !start.equals(house.opening()))
                                .map(house.files()::write),
                        steps));
            }
        }
        return Optional.empty();
    }

    public static String title(HouseRule rule) {
        return "House rule: " + rule.name();
    }

    private static Optional<List<Plan.Ask>> difference(Turn turn, Rules standard) {
        List<Move> usual =
                standard.moves(turn.before()).stream().map(LegalMove::move).toList();
        return turn.choices().stream()
                .map(LegalMove::move)
                .filter(move -> !usual.contains(move))
                .map(Plan.Ask::accepted)
                .findFirst()
                .or(() -> usual.stream()
                        .filter(move -> turn.legal(move).isEmpty())
                        .map(Plan.Ask::refused)
                        .findFirst())
                .map(List::of)
                .or(() -> Optional.of(standard.after(turn.before(), turn.move()))
                        .filter(after -> !after.equals(turn.after()) || standard.status(after) != turn.status())
                        .map(after -> Approach.making(turn, Call.STATUS)));
    }
}
