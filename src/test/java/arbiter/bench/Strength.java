package arbiter.bench;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.game.Level;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.games.Games;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The machine's top level at Xiangqi. Start it with {@code bench/run strength GAMES easy|DEPTH...}. */
public final class Strength {
    private static final int LONGEST_GAME = 240;

    private static long slowest;

    private Strength() {}

    /** A number is a depth for Fairy-Stockfish, which plays the standard rules. */
    public static void main(String[] args) throws Exception {
        for (String opponent : List.of(args).subList(1, args.length)) {
            int[] results = new int[3];
            for (int round = 0; round < Integer.parseInt(args[0]); round++) {
                results[play(opponent, round)]++;
            }
            System.out.printf(
                    "against %s: %d won, %d unfinished, %d lost; slowest answer %d ms%n",
                    opponent, results[0], results[1], results[2], slowest);
        }
    }

    /** The sides swap each round, and the easy level plays the first two half-moves so that the games differ. */
    private static int play(String opponent, int round) throws IOException, IllegalMoveException {
        boolean engine = !opponent.equals("easy");
        Rules rules = Games.named(engine ? "xiangqi-standard" : "xiangqi").orElseThrow();
        ReferenceGame game = new ReferenceGame(rules);
        Side ours = Side.values()[round % 2];
        while (!game.over() && game.history().size() <= LONGEST_GAME) {
            boolean opening = game.history().size() <= 2;
            Level level = !opening && game.position().turn() == ours ? Level.HARD : Level.EASY;
            long start = System.nanoTime();
            game.move(
                    engine && !opening && level == Level.EASY
                            ? stockfish(game, opponent)
                            : rules.choose(game.history(), level, round + 1, Level.THINKING_TIME)
                                    .orElseThrow());
            slowest = Math.max(slowest, level == Level.HARD ? (System.nanoTime() - start) / 1_000_000 : 0);
        }
        return !game.over() ? 1 : game.status() == rules.pieces().win(ours) ? 0 : 2;
    }

    private static Move stockfish(ReferenceGame game, String depth) throws IOException {
        Process engine = new ProcessBuilder("fairy-stockfish").start();
        try (BufferedReader answers = engine.inputReader();
                Writer commands = engine.outputWriter()) {
            commands.write("uci\nsetoption name UCI_Variant value xiangqi\nposition fen "
                    + game.rules().files().toFen(game.position()) + "\ngo depth " + depth + "\n");
            commands.flush();
            return Move.parse(answers.lines()
                    .filter(line -> line.startsWith("bestmove"))
                    .findFirst()
                    .orElseThrow()
                    .split(" ")[1]);
        } finally {
            engine.destroy();
        }
    }
}
