package arbiter.publish.kit;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Assignment;
import arbiter.assignment.GradedFeatures;
import arbiter.assignment.Reference;
import arbiter.assignment.ReplyText;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.Templates;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/** A beginner's first page, whose code fits the kit's board and files. */
final class StartPage {
    private StartPage() {}

    /** The page in each language, by file name. */
    static Map<String, String> of(Assignment assignment, boolean withWindow) {
        boolean adapted = assignment.reference() instanceof Reference.Modelled;
        Map<String, Object> values = adapted
                ? new HashMap<>(Map.of("keeps", GradedFeatures.of(assignment).keeps()))
                : ofGame(assignment);
        Map<String, String> pages = new HashMap<>();
        for (boolean chinese : List.of(false, true)) {
            values.put("zh", chinese);
            pages.put(
                    chinese ? "START.zh.md" : "START.md",
                    Templates.fill(adapted ? "kit/START-adapter.md" : "kit/START.md", values)
                            + (withWindow ? Templates.fill("kit/START-window.md", values) : ""));
        }
        return pages;
    }

    private static Map<String, Object> ofGame(Assignment assignment) {
        Board board = assignment.reference().board();
        IntSummaryStatistics files =
                board.squares().stream().mapToInt(Square::file).summaryStatistics();
        IntSummaryStatistics ranks =
                board.squares().stream().mapToInt(Square::rank).summaryStatistics();
        int columns = files.getMax() - files.getMin() + 1;
        int rows = ranks.getMax() - ranks.getMin() + 1;
        Square example = board.square(board.size() - 1);
        Map<String, Object> values = new HashMap<>();
        values.put("rows", rows);
        values.put("columns", columns);
        values.put("topRank", ranks.getMax());
        values.put("firstFile", (char) files.getMin());
        values.put("gaps", board.size() < rows * columns);
        values.put("square", example);
        values.put("row", ranks.getMax() - example.rank());
        values.put("column", example.file() - files.getMin());
        values.put("moves", GradedFeatures.of(assignment).moves());

        values.putAll(Map.of("header", false, "fen", false, "numbers", false, "step", ""));
        assignment.reference().rules().ifPresent(rules -> values.putAll(formats(rules)));
        return values;
    }

    /** Told from what the game writes, since any game may have files of its own. */
    private static Map<String, Object> formats(Rules rules) {
        Position opening = rules.opening();
        String boardFile = rules.files().write(opening).strip();
        Move move = rules.moves(opening).get(0).move();
        String step = rules.files().step(move, opening.turn());
        return Map.of(
                "header", boardFile.lines().anyMatch("@@"::equals),
                "fen", boardFile.matches("\\S+/\\S+ .*"),
                "numbers", step.matches("[\\d ]+"),
                "step", step.equals(ReplyText.name(move)) ? step : "");
    }
}
