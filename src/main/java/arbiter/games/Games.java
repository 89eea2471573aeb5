package arbiter.games;

import arbiter.game.Rules;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.chess.ChessVariants;
import arbiter.games.xiangqi.Xiangqi;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The built-in games by name. */
public final class Games {
    private static final Map<String, Supplier<KnownGame>> GAMES = new LinkedHashMap<>();

    static {
        GAMES.put("xiangqi", () -> Xiangqi.game("xiangqi", true));
        GAMES.put("xiangqi-standard", () -> Xiangqi.game("xiangqi-standard", false));
        GAMES.put("chess", () -> ChessVariants.orthodox("chess", true));
        GAMES.put("chess-capture", () -> ChessVariants.orthodox("chess-capture", false));
        GAMES.put("glinski", () -> ChessVariants.glinski());
        GAMES.put("mccooey", () -> ChessVariants.mccooey());
        GAMES.put("shafran", () -> ChessVariants.shafran());
        GAMES.put("othello", () -> arbiter.games.othello.Othello.game());
        GAMES.put("draughts", () -> arbiter.games.draughts.Draughts.game());
        GAMES.put("jungle", () -> arbiter.games.jungle.Jungle.game());
    }

    public static final List<String> NAMES = List.copyOf(GAMES.keySet());

    /** The game, and the assignment, that is meant when none is named. */
    public static final String DEFAULT = NAMES.get(0);

    private Games() {}

    public static Optional<KnownGame> known(String name) {
        return Optional.ofNullable(GAMES.get(name)).map(Supplier::get);
    }

    public static Optional<Rules> named(String name) {
        return known(name).map(KnownGame::rules);
    }
}
