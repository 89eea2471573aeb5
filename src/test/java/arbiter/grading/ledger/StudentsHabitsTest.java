package arbiter.grading.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.testing.Fixtures;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Two faults that about half of real Xiangqi projects have. Each breaks one rule, though it shows in the cases of others. */
class StudentsHabitsTest {
    private static final Rules RULES = Fixtures.XIANGQI.reference().rules().orElseThrow();

    private static List<String> brokenRules(Supplier<Game> program) {
        return new LedgerKeeper(Fixtures.XIANGQI.keeping(one -> !one.topic().isStrength()))
                .inProcess(program).entries().stream()
                        .map(entry -> entry.fault().rule().id())
                        .toList();
    }

    @Test
    void aMoveFileThatStartsANewGameIsNotSaidToSkipWrongly() {
        assertThat(brokenRules(() -> new ReferenceGame(RULES) {
                    @Override
                    public List<SkippedMove> play(String moveFile) throws InvalidMoveFileException {
                        newGame();
                        return super.play(moveFile);
                    }
                }))
                .containsExactly("plays-on");
    }

    @Test
    void aGeneralThatWillNotFaceTheOtherIsNotSaidToStepWrongly() {
        assertThat(brokenRules(() -> new ReferenceGame(RULES) {
                    @Override
                    public void move(Move move) throws IllegalMoveException {
                        super.move(move);
                        for (char file = 'd'; file <= 'f'; file++) {
                            StringBuilder pieces = new StringBuilder();
                            for (int rank = 1; rank <= 10; rank++) {
                                pieces.append(pieceAt(new Square(file, rank)));
                            }
                            if (pieces.toString().matches(".*g\\.*G.*")) {
                                undo();
                                throw new IllegalMoveException(MoveError.INVALID_MOVE_PATTERN);
                            }
                        }
                    }
                }))
                .containsExactly("no-check-rule");
    }
}
