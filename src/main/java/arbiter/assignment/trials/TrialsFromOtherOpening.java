package arbiter.assignment.trials;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.rulebook.KeepingRules;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** @param trials those of the game that starts there */
record TrialsFromOtherOpening(Reference.Ruled reference, Trials trials, long seed) implements Trials.OtherOpening {
    private static final int GAMES = 6;
    private static final int MOVES_IN_A_GAME = 40;

    @Override
    public List<Trial> played(Rule rule) {
        // To play on from one's own opening does not show that it is the right one.
        if (rule.topic().equals(Topic.SETUP)
                || rule.topic().equals(Topic.FIRST_TURN)
                || KeepingRules.ALL.contains(rule)) {
            return List.of();
        }
        return trials.played(rule, false);
    }

    @Override
    public List<Trial> randomGames() {
        Random random = new Random(seed);
        return Stream.generate(() -> trial(RandomGame.of(reference.game().rules(), random, MOVES_IN_A_GAME)))
                .limit(GAMES)
                .toList();
    }

    /** Only the board after the first move is looked at. */
    private static Trial trial(RandomGame game) {
        List<Trial.Step> steps = new ArrayList<>(List.of(Trial.Step.setUp(Call.START, Expectation.ACCEPTED, "")));
        for (Move move : game.moves()) {
            steps.add(Trial.Step.setUp(new Call.MakeMove(move), Expectation.ACCEPTED, ""));
            if (steps.size() == 2) {
                String letters = game.positions().get(1).letters();
                steps.add(Trial.Step.setUp(Call.BOARD, new Expectation.WholeBoard(letters, ""), letters));
            }
        }
        return new Trial(steps);
    }
}
