package arbiter.mistakes;

import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.ReferenceGame;
import arbiter.rules.Rules;
import java.util.function.Predicate;

/** A game that deals with one kind of refused move in its own way. */
final class LenientGame extends ReferenceGame {
    @FunctionalInterface
    interface Instead {
        void act(LenientGame game, Move move, IllegalMoveException refusal) throws IllegalMoveException;
    }

    private final Predicate<MoveError> when;
    private final Instead instead;

    LenientGame(Rules rules, Predicate<MoveError> when, Instead instead) {
        super(rules);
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
        Referee referee = new Referee(rules());
        if (referee.refusal(changed, move).isPresent()) {
            throw refusal;
        }
        force(changed, move);
    }

    void force(Position from, Move move) {
        replace(rules().after(from, new Referee(rules()).ply(move)));
    }
}
