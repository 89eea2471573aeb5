package arbiter.game.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import java.util.function.Predicate;

/** A game that deals with one kind of refused move in its own way. */
final class LenientGame extends VariedGame {
    @FunctionalInterface
    interface Instead {
        void act(LenientGame game, Move move, IllegalMoveException refusal) throws IllegalMoveException;
    }

    private final Predicate<MoveError> when;
    private final Instead instead;

    LenientGame(ReferenceGame inner, Predicate<MoveError> when, Instead instead) {
        super(inner);
        this.when = when;
        this.instead = instead;
    }

    @Override
    public void move(Move move) throws IllegalMoveException {
        try {
            super.move(move);
        } catch (IllegalMoveException refusal) {
            if (!when.test(refusal.error())) {
                throw refusal;
            }
            instead.act(this, move, refusal);
        }
    }

    void passTurn() {
        replace(position().with(position().turn().other()));
    }

    /** Makes the move if it would be legal in a changed position, and otherwise refuses it as before. */
    void moveAsIf(Position changed, Move move, IllegalMoveException refusal) throws IllegalMoveException {
        if (rules().refusal(changed, move).isPresent()) {
            throw refusal;
        }
        force(changed, move);
    }

    void force(Position from, Move move) {
        replace(rules().after(from, move));
    }
}
