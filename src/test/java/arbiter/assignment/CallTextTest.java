package arbiter.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.io.Language;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Fixtures;
import org.junit.jupiter.api.Test;

class CallTextTest {
    private static final Reference XIANGQI = Fixtures.XIANGQI.reference();
    private static final Call OFF_THE_LEFT = new Call.MakeMove(new Move(Square.parse("b2"), new Square('`', 3)));

    private static String said(Call call) {
        return CallText.inWords(call, XIANGQI).english();
    }

    @Test
    void aSquareOffTheBoardIsSaidInWords() {
        assertThat(said(OFF_THE_LEFT)).isEqualTo("move(from b2 to a square off the left edge, on rank 3)");
        assertThat(new Language("zh").say(CallText.inWords(OFF_THE_LEFT, XIANGQI)))
                .contains("左边界之外");
        assertThat(said(new Call.MakeMove(Move.parse("a1a0"))))
                .isEqualTo("move(from a1 to a0, which is off the board)");
        assertThat(said(new Call.Targets(Square.parse("j1")))).isEqualTo("targets(j1, which is off the board)");
    }

    @Test
    void aSquareWithNoNameIsWrittenAsJava() {
        assertThat(XIANGQI.code(OFF_THE_LEFT)).isEqualTo("move(b2, new Square('a' - 1, 3))");
    }

    @Test
    void otherMovesKeepTheirNames() {
        assertThat(said(new Call.MakeMove(Move.parse("b1c3")))).isEqualTo("move(b1c3)");
        assertThat(said(new Call.MakeMove(Move.PASS))).isEqualTo("move(pass)");
    }
}
