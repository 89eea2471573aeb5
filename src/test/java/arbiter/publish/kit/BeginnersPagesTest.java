package arbiter.publish.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.Square;
import arbiter.assignment.Assignment;
import arbiter.assignment.StarterFiles;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.Board;
import arbiter.testing.Fixtures;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BeginnersPagesTest {
    private static final Map<String, Assignment> LOADED = new HashMap<>(Map.of("xiangqi", Fixtures.XIANGQI));

    private static Assignment builtIn(String name) {
        return LOADED.computeIfAbsent(name, any -> Rubrics.load(Rubrics.builtInRubric(name)));
    }

    private static String skeleton(Assignment assignment) {
        return new String(StarterFiles.of(assignment).get("MyGame.java"), UTF_8);
    }

    private static String handout(Assignment assignment, String language) {
        return new String(
                HandoutParts.page(assignment.home().resolve("handout/" + language + ".md"), assignment), UTF_8);
    }

    private static String code(String page) {
        return Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({"xiangqi, numberOf", "jungle, Move.parse", "othello, Move.parse", "glinski, fieldsOf"})
    void theStartPagesCodeWorksInTheSkeleton(String name, String reader) {
        Assignment assignment = builtIn(name);
        Map<String, String> pages = StartPage.of(assignment, false);
        String code = code(pages.get("START.md"));
        assertThat(pages.values()).allSatisfy(page -> {
            assertThat(page).contains(reader).doesNotContain("MyWindow");
            assertThat(code(page)).isEqualTo(code);
        });

        String source = skeleton(assignment)
                .replace("implements Game {", "implements Game {" + code)
                .replaceFirst(
                        "(pieceAt\\(Square square\\) \\{)[^}]*",
                        "$1 return inside(square) ? ++board[row(square)][col(square)] : '?';");
        Game game = Fixtures.inProcess(Map.of("MyGame.java", source.getBytes(UTF_8)), "MyGame")
                .get();
        Board board = assignment.reference().board();
        assertThat(board.squares()).allMatch(square -> game.pieceAt(square) == 1, "has an element of its own");
        assertThat(List.of(new Square('a', 0), new Square('`', 1), new Square('z', 1), new Square('a', 12)))
                .allMatch(square -> game.pieceAt(square) == '?');
    }

    @Test
    void aPuzzlesStartPageHasCodeThatCompilesAndSpeaksOfNoSquares() {
        Map<String, String> pages = StartPage.of(builtIn("sokoban"), true);
        String code = code(pages.get("START.md"));
        assertThat(pages.values()).allSatisfy(page -> {
            assertThat(page).contains("Files.writeString", "MyWindow").doesNotContain("Square");
            assertThat(code(page)).isEqualTo(code);
        });

        String source = skeleton(builtIn("jungle"))
                .replace("implements Game {", "implements Game {" + code)
                .replaceFirst(
                        "(save\\(\\) \\{)[^}]*",
                        "$1 return rowsOf(\"a\\\\r\\\\nb\\\\n\")[1] + numberOr(\"x\", 7) + copyOf(new int[][] {{5}})[0][0];");
        assertThat(Fixtures.inProcess(Map.of("MyGame.java", source.getBytes(UTF_8)), "MyGame")
                        .get()
                        .save())
                .isEqualTo("b75");
    }

    @Test
    void theSkeletonHasTheBonusMethodsThatAreMarked() {
        assertThat(skeleton(builtIn("xiangqi"))).contains("targets(", "inCheck(", "undo(", "chooseMove(");
        assertThat(skeleton(builtIn("jungle")))
                .contains("targets(", "undo(", "chooseMove(")
                .doesNotContain("inCheck", "placed")
                .doesNotContainPattern("(?<!\\*/)\n    @Override");
        assertThat(skeleton(
                        builtIn("jungle").withTasks(builtIn("jungle").tasks().subList(0, 1))))
                .doesNotContain("Bonus");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jungle", "draughts", "xiangqi", "glinski"})
    void aHandoutOfMovingPiecesSaysNothingOfPlacing(String name) {
        assertThat(handout(builtIn(name), "en"))
                .contains("`GAME_OVER`", "`line`", "- `undo()`")
                .doesNotContainPattern("\\bplace(d|ment)|new piece|half-move");
        assertThat(handout(builtIn(name), "zh"))
                .contains("`GAME_OVER`", "`line`")
                .doesNotContain("落子", "半回合");
    }

    @Test
    void aHandoutOfPlacingSaysNothingOfMoving() {
        assertThat(handout(Rubrics.load(Path.of("examples/connect-four")), "en"))
                .contains("is placed on a square that is taken")
                .doesNotContain("INVALID_FROM_POSITION", "c3d4");
    }
}
