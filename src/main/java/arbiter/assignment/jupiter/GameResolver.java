package arbiter.assignment.jupiter;

import arbiter.api.Game;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a test, its constructor or its set-up method the {@link Game} that it takes as a parameter. */
public final class GameResolver implements ParameterResolver {
    static final ThreadLocal<Supplier<? extends Game>> GAMES = new ThreadLocal<>();

    /** Called by JUnit, which finds this class as a service. */
    public GameResolver() {}

    @Override
    public ExtensionContextScope getTestInstantiationExtensionContextScope(ExtensionContext root) {
        return ExtensionContextScope.TEST_METHOD;
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Game.class;
    }

    /** One game serves a whole test, set-up included. */
    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getStore(ExtensionContext.Namespace.create(GameResolver.class, context.getUniqueId()))
                .computeIfAbsent(Game.class, key -> GAMES.get().get());
    }
}
