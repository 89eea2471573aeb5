package arbiter.games;

import static java.util.Objects.requireNonNull;

import arbiter.game.Rules;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.model.Model;
import arbiter.games.chess.ChessVariants;
import arbiter.games.xiangqi.Xiangqi;
import arbiter.io.Bundle;
import arbiter.io.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The built-in games by name. */
public final class Games {
    /** A jar that holds only some of the games lists their names in this file. */
    public static final String CARRIED = "carried-games.txt";

    private static final Map<String, String> FOLDERS = new HashMap<>();

    private static final Map<String, Supplier<KnownGame>> GAMES = new LinkedHashMap<>();
    private static final Map<String, Supplier<Model<?>>> MODELLED = new LinkedHashMap<>();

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
        addModel("sokoban", "sokoban", () -> new arbiter.games.sokoban.Sokoban());
        addModel("klotski", "klotski", () -> new arbiter.games.klotski.Klotski());
        addModel("2048", "game2048", () -> new arbiter.games.game2048.Game2048());
        addModel("dark-chess", "darkchess", () -> new arbiter.games.darkchess.DarkChess());
    }

    /** The games that this jar holds, of those whose students implement {@code Game}. */
    public static final List<String> NAMES = carried(GAMES.keySet());

    /** Those that it holds which have an interface of their own. */
    public static final List<String> MODELS = carried(MODELLED.keySet());

    public static final List<String> ALL =
            Stream.concat(NAMES.stream(), MODELS.stream()).toList();

    /** The game, and the assignment, that is meant when none is named. */
    public static final String DEFAULT = GAMES.keySet().iterator().next();

    private Games() {}

    private static void add(String name, String subpackage, Supplier<KnownGame> game) {
        FOLDERS.put(name, subpackage);
        GAMES.put(name, game);
    }

    private static void addModel(String name, String subpackage, Supplier<Model<?>> model) {
        FOLDERS.put(name, subpackage);
        MODELLED.put(name, model);
    }

    private static List<String> carried(Set<String> names) {
        Path list = Bundle.path(CARRIED);
        return Files.exists(list)
                ? Text.read(list).lines().filter(names::contains).toList()
                : List.copyOf(names);
    }

    public static Optional<Model<?>> model(String name) {
        return Optional.of(name).filter(MODELS::contains).map(MODELLED::get).map(Supplier::get);
    }

    /** Where a game's classes lie in the jar. */
    public static String folder(String name) {
        return "arbiter/games/" + requireNonNull(FOLDERS.get(name)) + "/";
    }

    public static Optional<KnownGame> known(String name) {
        return Optional.of(name).filter(NAMES::contains).map(GAMES::get).map(Supplier::get);
    }

    public static Optional<Rules> named(String name) {
        return known(name).map(KnownGame::rules);
    }
}
