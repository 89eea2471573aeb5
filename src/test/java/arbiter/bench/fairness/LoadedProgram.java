package arbiter.bench.fairness;

import arbiter.adapter.Adapter;
import arbiter.api.Game;
import java.lang.reflect.InvocationTargetException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * A program's games in this JVM, for one thread. As in the sandbox, what one game leaves in static fields does not
 * reach the next: the classes are then loaded afresh.
 */
final class LoadedProgram implements Supplier<Object> {
    private final Map<String, byte[]> classes = new HashMap<>();
    private final String gameClass;
    private final Optional<String> adapterClass;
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
        adapterClass = implementing(Type.getInternalName(Adapter.class), compiled);
        gameClass = implementing(
                        adapterClass
                                .map(name -> typeTakenBy(compiled.get(name)))
                                .orElse(Type.getInternalName(Game.class)),
                        compiled)
                .orElseThrow();
        this.limits = limits;
        this.reachedLines = reachedLines;
        untouched = newLoader();
        loader = newLoader();
    }

    private static Optional<String> implementing(String type, Map<String, byte[]> compiled) {
        return compiled.keySet().stream()
                .filter(name -> List.of(new ClassReader(compiled.get(name)).getInterfaces())
                        .contains(type))
                .findFirst();
    }

    private static String typeTakenBy(byte[] adapter) {
        ClassNode type = new ClassNode();
        new ClassReader(adapter).accept(type, ClassReader.SKIP_CODE);
        return type.signature.replaceAll(".*<L|;>;", "");
    }

    private ProgramLoader newLoader() {
        ProgramLoader fresh = new ProgramLoader(classes);
        fresh.meter().markLinesIn(reachedLines);
        return fresh;
    }

    @Override
    public Object get() {
        try {
            if (staticFieldsChanged()) {
                loader = newLoader();
                staticFields = new StaticFields();
            }
            loader.meter().allow(limits.allowed(StepLimits.Kind.ORDINARY));
            Object game = loader.loadClass(gameClass).getConstructor().newInstance();
            limits.took(
                    StepLimits.Kind.ORDINARY,
                    limits.allowed(StepLimits.Kind.ORDINARY) - loader.meter().left());
            return adapterClass.isPresent()
                    ? new LimitedAdapter(
                            loader.loadClass(adapterClass.get())
                                    .getConstructor()
                                    .newInstance(),
                            game,
                            loader.meter(),
                            limits)
                    : new LimitedGame((Game) game, loader.meter(), limits);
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
