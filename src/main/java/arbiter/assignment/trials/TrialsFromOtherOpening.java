package arbiter.assignment.trials;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rule;
import arbiter.game.Rules;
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
        try {
            return trials.played(rule, false);
        } catch (RuntimeException unforeseen) {
            // The board is a student's, and may be one that no case can be made from. The true opening is tried all the
            // same.
            return List.of();
        }
    }

    @Override
    public List<Trial> randomGames() {
        Random random = new Random(seed);
        return Stream.generate(() -> randomGame(reference.game().rules(), random))
                .limit(GAMES)
                .toList();
    }

    private static Trial randomGame(Rules rules, Random random) {
        Referee referee = new Referee(rules);
        List<Position> history = new ArrayList<>(List.of(rules.opening()));
        List<Trial.Step> steps = new ArrayList<>(List.of(Trial.Step.setUp(Call.START, Expectation.ACCEPTED, "")));
        while (history.size() <= MOVES_IN_A_GAME && !referee.over(history)) {
            List<Move> legal = referee.legalMoves(history);
            Move move = legal.get(random.nextInt(legal.size()));
            Position next = rules.after(history.get(history.size() - 1), move);
            steps.add(Trial.Step.setUp(new Call.MakeMove(move), Expectation.ACCEPTED, ""));
            if (history.size() == 1) {
                steps.add(Trial.Step.setUp(Call.BOARD, new Expectation.WholeBoard(next.letters(), ""), next.letters()));
            }
            history.add(next);
        }
        return new Trial(steps);
    }
}
