package arbiter.game.model;

import arbiter.game.Rule;
import java.util.ArrayList;
import java.util.List;
import org.apiguardian.api.API;

/** Which rules hold. Arbiter plays a game with each one off, to see which answers it decides. */
@API(status = API.Status.STABLE)
public final class Switches {
    public static final Switches ALL_ON = new Switches(List.of());

    private final List<Rule> off;

    private Switches(List<Rule> off) {
        this.off = off;
    }

    public boolean on(Rule rule) {
        return !off.contains(rule);
    }

    public Switches without(Rule rule) {
        List<Rule> more = new ArrayList<>(off);
        more.add(rule);
        return new Switches(more);
    }
}
