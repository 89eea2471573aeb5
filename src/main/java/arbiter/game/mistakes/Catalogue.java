package arbiter.game.mistakes;

import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Collects the mistakes known for one game. Unless another is given, the text of each is {@code mistake.ID} in the messages. */
public final class Catalogue {
    private final Rules rules;
    private final List<Mistake> mistakes = new ArrayList<>();

    Catalogue(Rules rules) {
        this.rules = rules;
    }

    public Rules rules() {
        return rules;
    }

    List<Mistake> mistakes() {
        return List.copyOf(mistakes);
    }

    /** A mistake in the methods. */
    public void add(String id, String topic, UnaryOperator<ReferenceGame> layer) {
        add(id, topic, text(id), layer);
    }

    public void add(String id, String topic, Message text, UnaryOperator<ReferenceGame> layer) {
        mistakes.add(new Mistake(id, topic, text, new Variation(UnaryOperator.identity(), layer)));
    }

    /** A mistake in the rules. */
    public void vary(String id, String topic, UnaryOperator<Rules> change) {
        vary(id, topic, text(id), change);
    }

    void vary(String id, String topic, Message text, UnaryOperator<Rules> change) {
        mistakes.add(new Mistake(id, topic, text, new Variation(change, UnaryOperator.identity())));
    }

    static Message text(String id) {
        return Message.of("mistake." + id);
    }
}
