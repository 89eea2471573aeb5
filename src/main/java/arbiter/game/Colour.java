package arbiter.game;

import arbiter.api.Status;
import arbiter.io.Message;
import java.util.Locale;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What a side is called. */
@API(status = API.Status.STABLE)
public enum Colour {
    RED(Status.RED_TURN, Status.RED_WINS),
    WHITE(Status.WHITE_TURN, Status.WHITE_WINS),
    BLACK(Status.BLACK_TURN, Status.BLACK_WINS);

    final Status toMove;
    final Status wins;

    Colour(Status toMove, Status wins) {
        this.toMove = toMove;
        this.wins = wins;
    }

    /** Whether the status says that somebody is to move. */
    public static boolean isToMove(Status status) {
        return Stream.of(values()).anyMatch(colour -> colour.toMove == status);
    }

    /** In lower case, as files and ids have it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message title() {
        return Message.of("colour." + word());
    }
}
