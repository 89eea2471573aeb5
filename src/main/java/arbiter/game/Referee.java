package arbiter.game;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What follows from any game's rules: when it is over, which moves it takes, and how a move file is played. */
public record Referee(Rules rules) {
    /** A step of a move file that was not played. */
    public record Skipped(int step, FileFormat.Line line, MoveError error) {}

    /** Makes the move on one line of a move file. */
    @FunctionalInterface
    public interface StepPlayer {
        void play(String step) throws IllegalMoveException;
    }

    /** The history ends with the current position, here and below. */
    public boolean over(List<Position> history) {
        return !Colour.isToMove(rules.status(history));
    }

    public List<Move> legalMoves(List<Position> history) {
        return over(history)
                ? List.of()
                : rules.moves(history.get(history.size() - 1)).stream()
                        .map(LegalMove::move)
                        .toList();
    }

    /** The position after a move, unless the move is refused. */
    public Position after(List<Position> history, Move move) throws IllegalMoveException {
        Position position = history.get(history.size() - 1);
        Optional<MoveError> refusal = over(history) ? Optional.of(MoveError.GAME_OVER) : rules.refusal(position, move);
        if (refusal.isPresent()) {
            throw new IllegalMoveException(refusal.get());
        }
        return rules.after(position, move);
    }

    public Move read(String step, Side mover) throws IllegalMoveException {
        return rules.files().move(step, mover).orElseThrow(() -> new IllegalMoveException(MoveError.MALFORMED_STEP));
    }

    public List<Skipped> play(String moveFile, StepPlayer player) throws InvalidMoveFileException {
        List<Skipped> skipped = new ArrayList<>();
        List<FileFormat.Line> lines = rules.files().steps(moveFile);
        for (int i = 0; i < lines.size(); i++) {
            try {
                player.play(lines.get(i).text());
            } catch (IllegalMoveException refused) {
                skipped.add(new Skipped(i + 1, lines.get(i), refused.error()));
            }
        }
        return skipped;
    }

    /** Why the rules refuse a move, in the game's own words; nothing when they allow it, or have no more to say than the error's name. */
    public Optional<Message> reason(List<Position> history, Move move) {
        Position position = history.get(history.size() - 1);
        return over(history)
                ? Optional.empty()
                : rules.refusal(position, move)
                        .flatMap(error -> rules.reason(position, move)
                                .or(() -> Optional.ofNullable(
                                        switch (error) {
                                            case INVALID_FROM_POSITION ->
                                                Message.of(
                                                        "reason.notYours",
                                                        move.from(),
                                                        rules.pieces()
                                                                .colour(position.turn())
                                                                .title());
                                            case INVALID_TO_POSITION ->
                                                Message.of(
                                                        move.from().equals(move.to())
                                                                ? "reason.taken"
                                                                : "reason.ownPiece",
                                                        move.to());
                                            case INVALID_MOVE_PATTERN ->
                                                rules.pieces()
                                                        .kind(position.at(move.from()))
                                                        .map(kind -> Message.of(
                                                                "reason.pattern", kind.title(), move.from(), move.to()))
                                                        .orElse(null);
                                            default -> null;
                                        })));
    }
}
