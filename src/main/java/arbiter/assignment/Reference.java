package arbiter.assignment;

import arbiter.api.BoardError;
import arbiter.api.Game;
import arbiter.api.InvalidBoardException;
import arbiter.rules.Geometry;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import arbiter.sandbox.Program;
import arbiter.worker.Call;
import arbiter.worker.Caller;
import arbiter.worker.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The implementation that supplies the right answers.
 *
 * @param games makes a game; empty for a homework of plain classes, whose answers are all written down
 * @param rules present for a built-in game, and needed for generated cases and diagnosis
 * @param own present when the instructor supplied the reference
 */
public record Reference(
        String name, Geometry geometry, Optional<Supplier<Game>> games, Optional<Rules> rules, Optional<Program> own) {
    static final Reference NONE = new Reference(
            "none",
            Geometry.rectangle(Geometry.Style.SQUARES, 1, 1),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    public static Reference of(Rules rules) {
        return new Reference(
                rules.name(),
                rules.geometry(),
                Optional.of(() -> new ReferenceGame(rules)),
                Optional.of(rules),
                Optional.empty());
    }

    Caller newCaller() {
        return Caller.of(games.orElseThrow(), geometry.squares());
    }

    /** What is wrong with a saved board, given the reference's own; empty when the two mean the same. */
    public Optional<String> flawInSaved(String expected, String actual) {
        Game game = games.orElseThrow().get();
        try {
            game.newGame();
            game.load(actual);
        } catch (InvalidBoardException refused) {
            return Optional.of("it is not a valid board file (" + refused.getMessage() + ")");
        } catch (RuntimeException unreadable) {
            return Optional.of("it is not a valid board file");
        }
        return game.save().equals(expected)
                ? rules.flatMap(known -> known.files().flaw(actual))
                : Optional.of("it holds another position or turn");
    }

    /** The letters of a board that a case expects. */
    String letters(String board) throws InvalidBoardException {
        if (rules.isPresent()) {
            return rules.get().files().letters(board);
        }
        Caller caller = newCaller();
        List<Reply> replies =
                caller.run(List.of(Call.of(Call.Op.START), new Call(Call.Op.LOAD, board), Call.of(Call.Op.BOARD)));
        if (replies.size() == 3 && replies.get(1).equals(Reply.DONE)) {
            return replies.get(2).text();
        }
        String bare = board.replaceAll("\\s", "");
        if (bare.length() != geometry.size()) {
            throw new InvalidBoardException(BoardError.INVALID_DIMENSION, 0);
        }
        return bare;
    }

    @Override
    public String toString() {
        return name;
    }
}
