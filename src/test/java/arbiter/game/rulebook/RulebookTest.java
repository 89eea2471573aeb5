package arbiter.game.rulebook;

import static arbiter.testing.Boards.DRAUGHTS;
import static arbiter.testing.Boards.JUNGLE;
import static arbiter.testing.Boards.ids;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Pieces;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RulebookTest {
    private static final Rules RULES = DRAUGHTS.rules();
    private static final PieceKind MAN = RULES.pieces().kind('b').orElseThrow();
    private static final PieceKind KING = RULES.pieces().kind('B').orElseThrow();

    /** Draughts as an instructor might write it, with no rule named. */
    private static final class Nameless implements Rules {
        @Override
        public Board board() {
            return RULES.board();
        }

        @Override
        public Pieces pieces() {
            return RULES.pieces();
        }

        @Override
        public Position opening() {
            return RULES.opening();
        }

        @Override
        public List<LegalMove> moves(Position position) {
            return RULES.moves(position);
        }

        @Override
        public Position after(Position position, Move move) {
            return RULES.after(position, move);
        }

        @Override
        public Status status(Position position) {
            return RULES.status(position);
        }
    }

    @Test
    void aHouseRuleComesLastAndTheRulesThatItOutdatesAreLeftOut() {
        Rulebook book = new Rulebook(DRAUGHTS.changed(List.of("single-jumps"), Optional.empty()));

        assertThat(ids(book.named()))
                .startsWith("man-step")
                .endsWith("no-move", "single-jumps")
                .doesNotContain("chain", "chain-same-piece", "crowning-ends-turn");
    }

    @Test
    void aPiecesPatternIsTheFirstRuleOfItsOwnTopic() {
        Rulebook book = new Rulebook(DRAUGHTS);

        assertThat(book.pattern(MAN).id()).isEqualTo("man-step");
        assertThat(book.pattern(KING).id()).isEqualTo("king-step");
        assertThat(book.unnamed(KING, "step").id()).isEqualTo("king-step");
    }

    @Test
    void animalsWithNoTopicOfTheirOwnShareTheRuleOfTheirFirstMoves() {
        Rulebook book = new Rulebook(JUNGLE);

        assertThat(JUNGLE.rules().pieces().kinds())
                .extracting(kind -> book.pattern(kind).id())
                .containsOnly("step");
    }

    @Test
    void whereNoRuleIsNamedThePieceAndTheLabelOfItsMoveStandIn() {
        Rulebook book = new Rulebook(new KnownGame(new Nameless()));
        List<Rule> standIns = List.of(book.pattern(KING), book.unnamed(KING, "Further jump"), book.unnamedEffect(KING));

        assertThat(book.named()).isEmpty();
        assertThat(ids(standIns)).containsExactly("king-moves", "king-moves-further-jump", "king-with-effects");
        assertThat(standIns).extracting(Rule::topic).containsOnly(new Topic("king"));
    }
}
