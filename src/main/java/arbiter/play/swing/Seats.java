package arbiter.play.swing;

import arbiter.game.Side;
import arbiter.play.Opponent;
import java.util.Optional;

/**
 * Who plays, and on what clock. The names are those of profiles, or empty.
 *
 * @param minutes each side's; 0 for no clock
 */
record Seats(Side own, String ownName, String otherName, Optional<Opponent> opponent, int minutes) {
    Seats swapped() {
        return new Seats(own.other(), ownName, otherName, opponent, minutes);
    }

    Seats against(Optional<Opponent> other) {
        return new Seats(own, ownName, otherName, other, minutes);
    }

    Seats timed(int each) {
        return new Seats(own, ownName, otherName, opponent, each);
    }
}
