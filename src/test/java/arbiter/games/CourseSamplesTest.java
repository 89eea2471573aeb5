package arbiter.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Status;
import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.game.ReferenceGame;
import arbiter.grading.score.CaseResult;
import arbiter.io.Disk;
import arbiter.testing.Fixtures;
import arbiter.testing.Shared;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The course's own files, and files that students' programs saved. The answers are those their README gives. */
class CourseSamplesTest {
    private final ReferenceGame game = new ReferenceGame(Games.named("xiangqi").orElseThrow());

    private static String read(String name) {
        return new String(Disk.bytes(Shared.path("course-files/" + name)), UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "teacher/task2/demo1, INVALID_CHESS_AMOUNT", "teacher/task2/demo2, INVALID_CHESS_AMOUNT",
                "teacher/task2/demo3, INVALID_CHESS_AMOUNT",
        "teacher/task2/demo4, INVALID_CHESS_AMOUNT", "teacher/task2/demo5, SPACE_MISSING at line 11",
                "teacher/task2/demo6, SPACE_MISSING at line 10",
        "teacher/task2/demo7, RIVER_MISSING at line 9", "teacher/task2/demo8, INVALID_DIMENSION at line 4",
                "teacher/task2/demo9, INVALID_DIMENSION",
        "saved/b-empty-board, INVALID_CHESS_AMOUNT", "saved/b-spaces-for-dots, SPACE_MISSING at line 7",
                "saved/g-three-chariots, INVALID_CHESS_AMOUNT",
        "saved/h-no-black-general, INVALID_CHESS_AMOUNT", "saved/i-no-generals, INVALID_CHESS_AMOUNT"
    })
    void badBoardsAreRefused(String name, String error) {
        String text = read(name + ".chessboard");
        assertThatThrownBy(() -> game.load(text)).hasMessage(error);
    }

    @ParameterizedTest
    @CsvSource({
        "a-midgame,", "b-odd-metadata, RED_TURN", "c-two-moves-in,", "d-one-black-move,",
                "d-red-moved-last, BLACK_TURN",
        "d-opening-red-last, BLACK_TURN", "e-midgame,", "g-few-pieces, RED_TURN", "g-opening, RED_TURN",
                "i-generals-facing, BLACK_TURN"
    })
    void goodBoardsLoad(String name, Status status) throws InvalidBoardException {
        String text = read("saved/" + name + ".chessboard");
        game.load(text);
        assertThat(text).contains(game.save().split("\n\n")[1].strip());
        assertThat(game.status()).isIn(status == null ? List.of(Status.RED_TURN, Status.BLACK_TURN) : List.of(status));
    }

    @ParameterizedTest
    @CsvSource({
        "b-two-steps, 2, 0, RED_TURN", "c-three-steps, 3, 0, BLACK_TURN", "d-three-steps, 3, 0, BLACK_TURN",
                "e-seven-steps, 7, 0, BLACK_TURN",
        "f-crlf-wrong-total, 1, 0, BLACK_TURN", "g-three-steps, 3, 0, BLACK_TURN", "h-zero-steps, 0, 0, RED_TURN",
                "h-total-too-high, 5, 0, BLACK_TURN",
        "h-long-game, 69, 0, RED_WINS", "h-general-taken, 10, 0, BLACK_WINS", "h-soldier-march, 14, 0, RED_TURN",
                "h-blocked-chariot, 0, 1, RED_TURN",
        "i-demon-valid-steps, 41, 0, BLACK_TURN", "i-cannon-captures, 4, 0, RED_TURN"
    })
    void savedGamesPlay(String name, int played, int skipped, Status status) throws InvalidMoveFileException {
        assertThat(game.play(read("saved/" + name + ".chessmoveseq"))).hasSize(skipped);
        assertThat(game.history()).hasSize(played + 1);
        assertThat(game.status()).isEqualTo(status);
    }

    @Test
    void aWrongTotalIsReadPast() throws InvalidMoveFileException {
        List<SkippedMove> skipped = game.play(read("saved/h-total-too-low.chessmoveseq"));
        assertThat(skipped).hasSizeGreaterThan(10);
        assertThat(skipped.size() + game.history().size() - 1).isEqualTo(87);
    }

    @Test
    void theLongGameSkipsTheStepsThatTheCourseMarks() throws InvalidMoveFileException {
        List<SkippedMove> skipped = game.play(read("teacher/task3/demon.chessmoveseq"));
        Map<MoveError, List<Integer>> steps = skipped.stream()
                .collect(Collectors.groupingBy(
                        SkippedMove::error, Collectors.mapping(SkippedMove::step, Collectors.toList())));
        assertThat(steps.get(MoveError.INVALID_FROM_POSITION)).containsExactly(6);
        assertThat(steps.get(MoveError.INVALID_TO_POSITION)).containsExactly(3, 13, 39, 43, 49, 50, 53, 55, 60);
        assertThat(steps.get(MoveError.INVALID_MOVE_PATTERN)).hasSize(33);
        assertThat(game.save()).contains(read("teacher/task3/demon_result.chessboard"));
    }

    @Test
    void aRubricCanPointAtTheCoursesFoldersUnchanged(@TempDir Path folder) {
        Path teacher = Shared.path("course-files/teacher");
        Path rubric = folder.resolve("rubric.yaml");
        Disk.write(
                rubric,
                "game: xiangqi\ntasks: [{id: boards, points: 9, cases: '%s/task2'}, {id: moves, points: 5, cases: '%s/task3'}]"
                        .formatted(teacher, teacher));
        Assignment assignment = Rubrics.load(rubric);

        assertThat(assignment.disagreements()).isEmpty();
        assertThat(assignment.cases()).hasSize(14);
        assertThat(Fixtures.grade(assignment, Fixtures.file(folder.resolve("good.jar"), Fixtures.jar()))
                        .score())
                .isEqualByComparingTo("14");
        assertThat(Fixtures.grade(assignment, Fixtures.file(folder.resolve("bad.jar"), Fixtures.jar(Fixtures.NO_LEG)))
                        .failures())
                .extracting(CaseResult::id)
                .containsExactly("task3-demon");
    }
}
