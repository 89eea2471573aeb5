package arbiter.bench.fairness;

import arbiter.api.Game;
import java.lang.reflect.InvocationTargetException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;

/**
 * A program's games in this JVM, for one thread. As in the sandbox, what one game leaves in static fields does not
 * reach the next: the classes are then loaded afresh.
 */
final class LoadedProgram implements Supplier<Game> {
    private final Map<String, byte[]> classes = new HashMap<>();
    private final String gameClass;
    private final StepLimits limits;
    private final BitSet reachedLines;
    private final Map<String, Integer> initialHashes = new HashMap<>();
    /** Its classes are initialised, for comparison, but never play. */
    private final ProgramLoader untouched;

    private ProgramLoader loader;
    private StaticFields staticFields = new StaticFields();

    LoadedProgram(Map<String, byte[]> compiled, StepLimits limits) {
        this(compiled, limits, new BitSet());
    }

    LoadedProgram(Map<String, byte[]> compiled, StepLimits limits, BitSet reachedLines) {
        compiled.forEach((name, code) -> classes.put(name, StepCounting.addedTo(code)));
        gameClass = gameClass(compiled);
        this.limits = limits;
        this.reachedLines = reachedLines;
        untouched = newLoader();
        loader = newLoader();
    }

    private static String gameClass(Map<String, byte[]> compiled) {
        for (Map.Entry<String, byte[]> one : compiled.entrySet()) {
            if (List.of(new ClassReader(one.getValue()).getInterfaces()).contains(Type.getInternalName(Game.class))) {
                return one.getKey();
            }
        }
        throw new IllegalArgumentException("No class implements Game: " + compiled.keySet());
    }

    private ProgramLoader newLoader() {
        ProgramLoader fresh = new ProgramLoader(classes);
        fresh.meter().markLinesIn(reachedLines);
        return fresh;
    }

    @Override
    public Game get() {
        try {
            if (staticFieldsChanged()) {
                loader = newLoader();
                staticFields = new StaticFields();
            }
            loader.meter().allow(limits.allowed(StepLimits.Kind.ORDINARY));
            Game game = loader.loadClass(gameClass)
                    .asSubclass(Game.class)
                    .getConstructor()
                    .newInstance();
            limits.took(
                    StepLimits.Kind.ORDINARY,
                    limits.allowed(StepLimits.Kind.ORDINARY) - loader.meter().left());
            return new LimitedGame(game, loader.meter(), limits);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("The game's constructor failed.", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private boolean staticFieldsChanged() throws ClassNotFoundException {
        for (Class<?> type : loader.defined()) {
            if (!initialHashes.containsKey(type.getName())) {
                initialHashes.put(type.getName(), hash(untouched, untouched.loadClass(type.getName())));
            }
            if (hash(loader, type) != initialHashes.get(type.getName())) {
                return true;
            }
        }
        return false;
    }

    private int hash(ProgramLoader owner, Class<?> type) {
        // Reading a field may run the class's initialiser.
        owner.meter().allow(limits.allowed(StepLimits.Kind.ORDINARY));
        return staticFields.hash(type);
    }
}
