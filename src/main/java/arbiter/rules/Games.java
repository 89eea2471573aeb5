package arbiter.rules;

import java.util.List;
import java.util.Optional;

/** The built-in games by name. */
public final class Games {
    public static final List<String> NAMES =
            List.of("xiangqi", "xiangqi-standard", "chess", "chess-capture", "glinski", "mccooey", "shafran");

    private Games() {}

    public static Optional<Rules> named(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "xiangqi" -> new Xiangqi(name, true);
                    case "xiangqi-standard" -> new Xiangqi(name, false);
                    case "chess" -> new Chess(ChessVariants.orthodox(name, true), false);
                    case "chess-capture" -> new Chess(ChessVariants.orthodox(name, false), true);
                    case "glinski" -> new Chess(ChessVariants.glinski(), false);
                    case "mccooey" -> new Chess(ChessVariants.mccooey(), false);
                    case "shafran" -> new Chess(ChessVariants.shafran(), false);
                    default -> null;
                });
    }
}
