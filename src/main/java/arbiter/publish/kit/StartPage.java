package arbiter.publish.kit;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Assignment;
import arbiter.assignment.GradedFeatures;
import arbiter.assignment.ReplyText;
import arbiter.game.Board;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.io.Templates;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;

/** A beginner's first page, whose code fits the kit's board and files. */
final class StartPage {
    private StartPage() {}

    /** The page in each language, by file name. */
    static Map<String, String> of(Assignment assignment, boolean withWindow) {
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
        values.put("window", withWindow);
        values.putAll(Map.of("header", false, "fen", false, "numbers", false, "step", ""));
        assignment.reference().rules().ifPresent(rules -> values.putAll(formats(rules)));
        values.put("zh", false);
        String english = Templates.fill("kit/START.md", values);
        values.put("zh", true);
        return Map.of("START.md", english, "START.zh.md", Templates.fill("kit/START.md", values));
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
