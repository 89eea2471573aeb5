package arbiter.bench.fairness;

import arbiter.api.Move;
import arbiter.bench.fairness.RandomGames.Played;
import arbiter.game.Position;
import arbiter.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The trials of differential play, made from the rules alone. A few random games are followed from the opening. Of the
 * rest only the unusual moves and endings are kept, each reached by loading a position shortly before it.
 */
final class Trials {
    private static final long SEED = 1;
    private static final int GAMES_FOR_EACH_WHOLE_ONE = 16;
    private static final int EXAMINED_ONE_IN = 8;
    private static final int ENDINGS_OF_A_KIND = 2;
    private static final int LEAD_IN = 2;
    private static final int STEPS_IN_A_FILE = 12;

    private final Rules rules;
    private final boolean withUndo;
    private final Random random = new Random(SEED);
    private final IllegalMoves illegal;
    private final Rarity<String> seen = new Rarity<>();
    private final List<List<Question>> trials = new ArrayList<>();

    private Trials(Rules rules, boolean withUndo) {
        this.withUndo = withUndo;
        this.rules = rules;
        illegal = new IllegalMoves(rules, random);
    }

    /** @param withUndo false for a program that does not attempt it, and so could not follow a trial that has it */
    static List<List<Question>> of(Rules rules, int games, boolean withUndo) {
        return new Trials(rules, withUndo).write(games);
    }

    private List<List<Question>> write(int count) {
        RandomGames source = new RandomGames(rules, random);
        List<Played> games = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Played game = source.next();
            for (int ply = 0; ply < game.moves().size(); ply++) {
                illegal.learn(game.positions().get(ply), game.moves().get(ply));
            }
            games.add(game);
        }
        SpecialMoveTrials specials = new SpecialMoveTrials(rules, games);
        for (int i = 0; i < count; i++) {
            Played game = games.get(i);
            specials.write(game, ply -> trialFrom(game, ply));
            if (i * GAMES_FOR_EACH_WHOLE_ONE < count) {
                moveFiles(game);
                wholeGame(game);
            } else {
                excerpts(game);
            }
        }
        return trials;
    }

    private void wholeGame(Played game) {
        TrialWriter trial = newTrial();
        int plies = game.moves().size();
        for (int ply = 0; ply < plies; ply++) {
            if (isUnusual(game, ply) || random.nextInt(EXAMINED_ONE_IN) == 0) {
                trial.examine();
            }
            trial.move(game.moves().get(ply));
        }
        trial.examine();
        // Some games are started again straight after their end.
        if (seen.count("whole game") % 2 == 0) {
            for (int i = 0; i < Math.min(plies, STEPS_IN_A_FILE); i++) {
                trial.undo();
            }
            trial.examine();
        }
        trial.restart();
        trial.examine();
    }

    private void moveFiles(Played game) {
        int plies = game.moves().size();
        for (int start : List.of(0, loadableAtOrBefore(game, plies / 2), loadableAtOrBefore(game, plies - LEAD_IN))) {
            int end = Math.min(plies, start + STEPS_IN_A_FILE);
            trialFrom(game, start)
                    .play(game.positions().subList(start, end), game.moves().subList(start, end));
        }
    }

    private void excerpts(Played game) {
        int plies = game.moves().size();
        for (int ply = 0; ply < plies; ply++) {
            if (isUnusual(game, ply) || (ply == plies - 1 && seen.count(ending(game)) <= ENDINGS_OF_A_KIND)) {
                excerpt(game, ply);
            }
        }
    }

    private void excerpt(Played game, int ply) {
        int start = loadableAtOrBefore(game, ply - random.nextInt(LEAD_IN + 1));
        TrialWriter trial = trialFrom(game, start);
        for (Move move : game.moves().subList(start, ply)) {
            trial.move(move);
        }
        trial.examine();
        trial.tryOut(game.moves().get(ply));
        trial.move(game.moves().get(ply));
        trial.examine();
    }

    /** Whether this is the first move of its kind. */
    private boolean isUnusual(Played game, int ply) {
        List<Position> positions = game.positions();
        return seen.count(RandomGames.kind(positions.get(ply), game.moves().get(ply), positions.get(ply + 1))) == 1;
    }

    /** Tells apart the ways to end: the result, whether moves are left, check, and a bare or full board. */
    private String ending(Played game) {
        Position last = game.positions().get(game.moves().size());
        String pieces = last.letters().replace(String.valueOf(Position.EMPTY), "");
        String material = pieces.length() <= 3
                ? pieces.chars().sorted().boxed().toList().toString()
                : String.valueOf(pieces.length() == last.letters().length());
        return rules.status(last) + " " + last.turn() + " " + rules.moves(last).isEmpty() + " "
                + rules.checked(last).isPresent() + " " + material;
    }

    private int loadableAtOrBefore(Played game, int ply) {
        int start = Math.max(0, ply);
        while (start > 0 && !rules.plausible(game.positions().get(start))) {
            start--;
        }
        return start;
    }

    private TrialWriter trialFrom(Played game, int ply) {
        TrialWriter trial = newTrial();
        if (ply > 0) {
            // Loading must replace a game that is under way, too.
            if (random.nextBoolean()) {
                trial.move(game.moves().get(0));
            }
            trial.load(game.positions().get(ply));
        }
        return trial;
    }

    private TrialWriter newTrial() {
        TrialWriter trial = new TrialWriter(rules, illegal, random, withUndo);
        trials.add(trial.questions());
        return trial;
    }
}
