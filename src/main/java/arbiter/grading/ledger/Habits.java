package arbiter.grading.ledger;

import arbiter.api.Status;
import arbiter.assignment.Expectation;
import arbiter.game.Colour;
import arbiter.game.Position;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far a program's own account of its position can be believed.
 *
 * @param opening its board in a new game, or empty
 * @param firstStatus its status there
 * @param statusTellsTurn whether the side that {@code status} names is the one that can move
 * @param turnNames what {@code status} says on each side's turn, if that tells the sides apart under wrong names
 * @param showsBoard whether {@code pieceAt} has ever put most pieces where they belong
 * @param answering the calls that have ever done other than throw as the skeleton does
 */
record Habits(
        String opening,
        Optional<Status> firstStatus,
        boolean statusTellsTurn,
        Map<Reply, Reply> turnNames,
        boolean showsBoard,
        Set<Call.Op> answering) {
    static Habits of(List<Run> runs) {
        String opening = "";
        Optional<Status> first = Optional.empty();
        boolean tellsTurn = true;
        Set<List<Reply>> named = new HashSet<>();
        Set<Call.Op> answering = new HashSet<>();
        // Pieces in place, less those that are not, after a start, after a load, and after moves alone.
        int[] inPlace = new int[3];
        for (Run run : runs) {
            boolean soundSoFar = true;
            boolean loaded = false;
            for (int i = 1; i < run.size(); i++) {
                boolean atStart = run.trial().actionAt(i) == 0;
                loaded |= run.call(i).op() == Call.Op.LOAD;
                Reply reply = run.reply(i).orElse(null);
                if (reply != null && !(reply instanceof Reply.NotAttempted)) {
                    answering.add(run.call(i).op());
                }
                if (reply instanceof Reply.Letters board && run.expected(i) instanceof Expectation.WholeBoard right) {
                    opening = atStart ? board.letters() : opening;
                    inPlace[atStart ? 0 : loaded ? 1 : 2] +=
                            soundSoFar ? piecesInPlace(right.letters(), board.letters()) : 0;
                } else if (reply instanceof Reply.Standing said && atStart) {
                    first = Optional.of(said.status());
                }
                tellsTurn &= !(soundSoFar && misnamesTurn(run, i) && movesOn(run, i));
                if (soundSoFar
                        && reply instanceof Reply.Standing said
                        && Colour.isToMove(said.status())
                        && run.expected(i) instanceof Expectation.Exactly exactly
                        && movesOn(run, i)) {
                    named.add(List.of(exactly.reply(), said));
                }
                soundSoFar &= run.call(i).op().looks() || !run.isWrong(i);
            }
        }
        boolean renames = !tellsTurn
                && named.size() == 2
                && Stream.of(0, 1)
                        .allMatch(part -> named.stream()
                                        .map(pair -> pair.get(part))
                                        .distinct()
                                        .count()
                                == 2);
        Map<Reply, Reply> names = new HashMap<>();
        named.stream().filter(any -> renames).forEach(pair -> names.put(pair.get(0), pair.get(1)));
        return new Habits(
                opening, first, tellsTurn, names, IntStream.of(inPlace).anyMatch(count -> count > 0), answering);
    }

    Habits showingItsBoard() {
        return new Habits(opening, firstStatus, statusTellsTurn, turnNames, true, answering);
    }

    /** Whether a wrong status is only the program's own name for the right one. */
    boolean onlyMisnames(Expectation expected, Reply reply) {
        return expected instanceof Expectation.Exactly right
                && !right.metBy(reply)
                && reply.equals(turnNames.get(right.reply()));
    }

    boolean misnamesTheFirstTurn() {
        return turnNames.entrySet().stream()
                .anyMatch(name -> !name.getKey().equals(name.getValue())
                        && firstStatus.map(Reply.Standing::new).equals(Optional.of(name.getValue())));
    }

    private static int piecesInPlace(String right, String shown) {
        int count = 0;
        for (int cell = 0; cell < Math.min(right.length(), shown.length()); cell++) {
            count += right.charAt(cell) == Position.EMPTY ? 0 : right.charAt(cell) == shown.charAt(cell) ? 1 : -1;
        }
        return count;
    }

    private static boolean misnamesTurn(Run run, int step) {
        return run.call(step).op() == Call.Op.STATUS
                && run.isWrong(step)
                && run.expected(step) instanceof Expectation.Exactly exactly
                && exactly.reply() instanceof Reply.Standing right
                && Colour.isToMove(right.status())
                && !(run.reply(step).orElseThrow() instanceof Reply.Standing said && !Colour.isToMove(said.status()));
    }

    /** Whether the side that is truly to move then makes its move. */
    private static boolean movesOn(Run run, int step) {
        return step + 2 < run.size()
                && run.call(step + 1).op() == Call.Op.MOVE
                && run.expected(step + 1).equals(Expectation.ACCEPTED)
                && run.reply(step + 2).isPresent()
                && !run.isWrong(step + 1)
                && !run.isWrong(step + 2);
    }
}
