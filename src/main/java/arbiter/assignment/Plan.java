package arbiter.assignment;

import arbiter.api.Move;
import arbiter.game.Rule;
import arbiter.sandbox.protocol.Call;
import java.util.List;
import java.util.Optional;

/**
 * What a case says to do, before the reference has filled in the answers that it leaves out.
 *
 * @param comparesAll whether it only names a board or a move file, so that all that follows from them is compared
 * @param namedAtLeastOnce an error that one of the refusals must name
 */
public record Plan(
        Optional<Ask> board,
        Optional<Ask> moves,
        List<Step> steps,
        Optional<Expected> expect,
        List<Ask> allowed,
        List<Ask> refused,
        boolean comparesAll,
        Optional<Enum<?>> namedAtLeastOnce) {

    public sealed interface Step {}

    /** @param place where it was written, for a message to the instructor; empty when it was generated */
    public record Ask(Call call, Optional<Expectation> written, String place) implements Step {
        /** A call that should give what the reference gives. */
        public Ask(Call call) {
            this(call, Optional.empty(), "");
        }

        public Ask(Call call, Expectation written) {
            this(call, Optional.of(written), "");
        }

        public static Ask accepted(Move move) {
            return new Ask(new Call.MakeMove(move), Expectation.ACCEPTED);
        }

        public static Ask refused(Move move) {
            return new Ask(new Call.MakeMove(move), Expectation.ANY_REFUSAL);
        }
    }

    /** Makes each step of a move file with {@code move}, so that the student's own reader plays no part. */
    public record Replay(String moveFile, String place) implements Step {}

    /** A whole case of saves or accounts: one of those for a rule, on games that are played from a seed. */
    public record Keeping(Rule rule, int number, long seed) implements Step {}

    /** The start of another game, on a new instance. */
    public record AnotherGame() implements Step {}

    public Optional<Keeping> keeping() {
        return steps.stream()
                .limit(1)
                .filter(Keeping.class::isInstance)
                .map(Keeping.class::cast)
                .findFirst();
    }

    /**
     * What alone is compared.
     *
     * @param error the board's, or that of the move file's first skipped step
     * @param looks at the board and the status, after all else
     */
    public record Expected(Optional<Expectation.Refusal> error, Optional<Expectation.Skips> skipped, List<Ask> looks) {}

    /** Steps from a board, or from the opening. */
    public static Plan of(Optional<String> board, List<? extends Step> steps) {
        return new Plan(
                board.map(text -> new Ask(new Call.Load(text))),
                Optional.empty(),
                List.copyOf(steps),
                Optional.empty(),
                List.of(),
                List.of(),
                false,
                Optional.empty());
    }

    public Plan trying(List<Move> toAccept, List<Move> toRefuse) {
        return new Plan(
                board,
                moves,
                steps,
                expect,
                toAccept.stream().map(Ask::accepted).toList(),
                toRefuse.stream().map(Ask::refused).toList(),
                false,
                namedAtLeastOnce);
    }

    /** The same from a loaded board. */
    public Plan from(String boardFile) {
        return new Plan(
                Optional.of(new Ask(new Call.Load(boardFile))),
                moves,
                steps,
                expect,
                allowed,
                refused,
                comparesAll,
                namedAtLeastOnce);
    }
}
