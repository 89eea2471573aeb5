package arbiter.game.model;

import arbiter.game.Rule;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Something that a program tells beside its board, such as a score. The adapter is asked for it by its name.
 *
 * @param rule the one that a wrong value breaks, where no other decides it. Its switch need not be asked
 */
@API(status = API.Status.STABLE)
public record Fact<S>(String name, Rule rule, Function<S, Object> value) {}
