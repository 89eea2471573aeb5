package arbiter.grading.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.game.Colour;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.grading.score.CaseResult;
import arbiter.sandbox.protocol.Call;
import arbiter.testing.Boards;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Programs that would gain by the ledger's excuses. */
class LedgerKeeperTest {
    /** A Jungle in which a lion may leap a rat. */
    private static class LeapsRats extends ReferenceGame {
        LeapsRats() {
            super(LedgerKeeperTest.rules(Course.of("jungle")));
        }

        @Override
        public void load(String boardFile) throws InvalidBoardException {
            super.load(boardFile);
            start(position().switching(Boards.rule(Boards.JUNGLE, "leap-blocked")));
        }
    }

    private static Rules rules(Course course) {
        return course.assignment().reference().rules().orElseThrow();
    }

    @Test
    void aPieceThatIsAlwaysRefusedAsACheckEarnsLittle() {
        Course course = Course.of("xiangqi-standard");
        Course.Marks marks = course.mark(() -> new ReferenceGame(rules(course)) {
            @Override
            public void move(Move move) throws IllegalMoveException {
                if (rules().board().contains(move.from()) && Character.toLowerCase(pieceAt(move.from())) == 'h') {
                    throw new IllegalMoveException(MoveError.LEAVES_CHECK);
                }
                super.move(move);
            }
        });

        assertThat(marks.lost("horse")).isEqualTo(3);
    }

    @Test
    void aProgramThatLoadsOnlyTheVisibleBoardsIsExcusedNothing() {
        Course course = Course.of("jungle");
        Set<Call> visible = course.assignment().cases().stream()
                .filter(one -> !one.hidden())
                .flatMap(one -> one.script().orElseThrow().calls().stream())
                .collect(Collectors.toSet());
        Course.Marks marks = course.mark(() -> new ReferenceGame(rules(course)) {
            @Override
            public void load(String boardFile) throws InvalidBoardException {
                if (visible.contains(new Call.Load(boardFile))) {
                    super.load(boardFile);
                }
            }
        });

        assertThat(marks.cost()).isGreaterThan(50);
    }

    @Test
    void aFaultInAPieceDoesNotEarnAMachineTheKindOfPositionThatItNeverSolves() {
        Course course = Course.of("jungle");
        Course.Marks marks = course.mark(() -> new LeapsRats() {
            @Override
            public Move chooseMove() {
                List<Move> slow = legalMoves().stream()
                        .filter(move -> Colour.isToMove(rules().status(rules().after(position(), move))))
                        .toList();
                return slow.stream()
                        .filter(move -> pieceAt(move.to()) != Position.EMPTY)
                        .findFirst()
                        .orElse(slow.isEmpty() ? legalMoves().get(0) : slow.get(0));
            }
        });

        assertThat(marks.losses()).containsKeys("leaps", "greedy");
    }

    @Test
    void aWrongOpeningFailsOnlyTheCasesOfItsPiecesAndExcusesNoBadBoard() {
        Course course = Course.of("chess");
        Course.Marks marks = course.mark(() -> new ReferenceGame(rules(course)) {
            @Override
            public void newGame() {
                load("rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1");
            }

            @Override
            public void load(String boardFile) {
                try {
                    super.load(boardFile);
                } catch (InvalidBoardException unreported) {
                    // The fault: it returns as usual.
                }
            }
        });

        assertThat(marks.cases())
                .filteredOn(
                        one -> one.id().startsWith("opening-") && one.outcome().wrong())
                .extracting(CaseResult::id)
                .containsExactly("opening-kings", "opening-queens", "opening-board");
        assertThat(marks.lost("refusing")).isEqualTo(7);
    }

    /** Its rules let a lion leap a rat, and its machine plays the first move that the test allows. */
    private static Ledger leapingRats(BiPredicate<Position, Move> chooses) {
        Course course = Course.of("jungle");
        return new LedgerKeeper(course.assignment()).inProcess(() -> new LeapsRats() {
            @Override
            public Move chooseMove() {
                return Stream.concat(Stream.of(super.chooseMove()), legalMoves().stream())
                        .filter(move -> chooses.test(position(), move))
                        .findFirst()
                        .orElseGet(super::chooseMove);
            }
        });
    }

    private static List<String> faults(Ledger ledger) {
        return ledger.entries().stream().map(entry -> entry.fault().rule().id()).toList();
    }

    @Test
    void aMachineThatPlaysByLuckHasAFaultOfItsOwnBesideTheFaultInItsRules() {
        Rules rules = rules(Course.of("jungle"));

        assertThat(faults(leapingRats((position, move) -> true))).containsExactly("leap-blocked");
        assertThat(faults(leapingRats((position, move) ->
                        move.equals(rules.moves(position).get(0).move()))))
                .containsExactly("leap-blocked", "greedy", "search");
    }

    @Test
    void aMachineThatFailsTheStepBelowIsExcusedNoMissAbove() {
        Lookahead ahead = new Lookahead(rules(Course.of("jungle")));

        assertThat(faults(leapingRats((position, move) -> !ahead.wins(position, move)
                        && (position.letters().hashCode() % 2 == 0
                                || move.equals(rules(Course.of("jungle"))
                                        .moves(position)
                                        .get(0)
                                        .move())))))
                .contains("leap-blocked", "greedy", "search");
    }

    @Test
    void aWinThatTheProgramsOwnRulesOfferIsNotExcusedByAnotherFault() {
        Lookahead ahead = new Lookahead(rules(Course.of("jungle")));

        assertThat(faults(leapingRats(
                        (position, move) -> position.turn() == Side.values()[0] || !ahead.wins(position, move))))
                .contains("leap-blocked", "greedy");
    }
}
