package arbiter.play;

import static java.util.Objects.requireNonNull;

import arbiter.game.Level;
import arbiter.game.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player's record and saved games. */
public record Profile(String name, int wins, int draws, int losses, List<SavedGame> games) {
    /** Two points for a win and one for a draw, then the fewest losses. */
    public static final Comparator<Profile> RANKING = Comparator.comparingInt((Profile one) -> -one.points())
            .thenComparingInt(Profile::losses)
            .thenComparing(Profile::name);

    /**
     * A game to come back to.
     *
     * @param board the board file that it began from
     * @param moves its move file
     * @param machine the level of the machine that plays, or null for two players
     */
    public record SavedGame(
            String title,
            String game,
            String board,
            String moves,
            @Nullable Level machine,
            Side humanSide) {
        public SavedGame {
            Stream.of(title, game, board, moves, humanSide).forEach(Objects::requireNonNull);
        }
    }

    public Profile {
        requireNonNull(name);
        games = List.copyOf(games);
    }

    public int points() {
        return 2 * wins + draws;
    }

    /** @param result positive for a win, negative for a loss */
    public Profile after(int result) {
        return new Profile(
                name, wins + (result > 0 ? 1 : 0), draws + (result == 0 ? 1 : 0), losses + (result < 0 ? 1 : 0), games);
    }

    public Profile withGames(Stream<SavedGame> kept) {
        return new Profile(name, wins, draws, losses, kept.toList());
    }
}
