package arbiter.games;

import static java.util.Objects.requireNonNull;

import arbiter.game.Rules;
import arbiter.game.mistakes.KnownGame;
import arbiter.games.chess.ChessVariants;
import arbiter.games.xiangqi.Xiangqi;
import arbiter.io.Bundle;
import arbiter.io.Text;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The built-in games by name. */
public final class Games {
    /** A jar that holds only some of the games lists their names in this file. */
    public static final String CARRIED = "carried-games.txt";

    private record Registered(String folder, Supplier<KnownGame> game) {}

    private static final Map<String, Registered> GAMES = new LinkedHashMap<>();

    static {
        add("xiangqi", "xiangqi", () -> Xiangqi.game("xiangqi", true));
        add("xiangqi-standard", "xiangqi", () -> Xiangqi.game("xiangqi-standard", false));
        add("chess", "chess", () -> ChessVariants.orthodox("chess", true));
        add("chess-capture", "chess", () -> ChessVariants.orthodox("chess-capture", false));
        add("glinski", "chess", () -> ChessVariants.glinski());
        add("mccooey", "chess", () -> ChessVariants.mccooey());
        add("shafran", "chess", () -> ChessVariants.shafran());
        add("othello", "othello", () -> arbiter.games.othello.Othello.game());
        add("draughts", "draughts", () -> arbiter.games.draughts.Draughts.game());
        add("jungle", "jungle", () -> arbiter.games.jungle.Jungle.game());
    }

    /** The games that this jar holds. */
    public static final List<String> NAMES = Files.exists(Bundle.path(CARRIED))
            ? Text.read(Bundle.path(CARRIED)).lines().toList()
            : List.copyOf(GAMES.keySet());

    /** The game, and the assignment, that is meant when none is named. */
    public static final String DEFAULT = GAMES.keySet().iterator().next();

    private Games() {}

    private static void add(String name, String subpackage, Supplier<KnownGame> game) {
        GAMES.put(name, new Registered("arbiter/games/" + subpackage + "/", game));
    }

    /** Where a game's classes lie in the jar. */
    public static String folder(String name) {
        return requireNonNull(GAMES.get(name)).folder();
    }

    public static Optional<KnownGame> known(String name) {
        return Optional.of(name)
                .filter(NAMES::contains)
                .map(GAMES::get)
                .map(found -> found.game().get());
    }

    public static Optional<Rules> named(String name) {
        return known(name).map(KnownGame::rules);
    }
}
