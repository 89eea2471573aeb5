package arbiter.bench.fairness;

import arbiter.api.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One copy of a program's instrumented classes, with a step counter of its own. */
final class ProgramLoader extends ClassLoader {
    private static final byte[] COUNTER = counterCode();

    private final Map<String, byte[]> classes;
    private final List<Class<?>> defined = new ArrayList<>();
    private final StepMeter meter;

    ProgramLoader(Map<String, byte[]> classes) {
        super(Game.class.getClassLoader());
        this.classes = classes;
        try {
            meter = defineClass(StepCounter.class.getName(), COUNTER, 0, COUNTER.length)
                    .asSubclass(StepMeter.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] counterCode() {
        try (InputStream in = StepCounter.class.getResourceAsStream("StepCounter.class")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    StepMeter meter() {
        return meter;
    }

    /** The program's classes that have been needed so far. */
    List<Class<?>> defined() {
        return List.copyOf(defined);
    }

    /** The program's own come first, which saves a search of the whole class path for each. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null || findLoadedClass(name) != null) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = defineClass(name, code, 0, code.length);
        defined.add(type);
        return type;
    }
}
