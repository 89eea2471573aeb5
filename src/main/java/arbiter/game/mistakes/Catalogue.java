package arbiter.game.mistakes;

import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Collects the slips known for one game. Unless another is given, the text of each is {@code mistake.ID} in the messages. */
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

    public void add(String id, Topic topic, UnaryOperator<ReferenceGame> layer) {
        add(id, topic, Message.of("mistake." + id), layer);
    }

    public void add(String id, Topic topic, Message text, UnaryOperator<ReferenceGame> layer) {
        mistakes.add(new Mistake(
                id, topic, text, () -> layer.apply(new ReferenceGame(rules)).asOutermost()));
    }
}
