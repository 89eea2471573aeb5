package arbiter.diagnosis.lines;

import arbiter.game.Rules;
import arbiter.game.mistakes.HouseRule;
import arbiter.game.mistakes.KnownGame;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One loaded copy of an instructor's classes, which throws once it has used the steps that it was allowed. For one thread. */
final class MeteredRules extends ClassLoader {
    private static final long STEPS_TO_START = 10_000_000;
    private static final byte[] METER =
            Disk.bytes(Bundle.path(Meter.class.getName().replace('.', '/') + ".class"));

    private final Map<String, byte[]> classes;
    private final long[] counts;
    private final Rules rules;

    /** @param game the original, whose house rules and opening the copy takes */
    MeteredRules(Map<String, byte[]> metered, int sites, KnownGame game) throws ReflectiveOperationException {
        super(Rules.class.getClassLoader());
        classes = new HashMap<>(metered);
        counts = new long[1 + 2 * sites];
        allow(STEPS_TO_START);
        defineClass(Meter.class.getName(), METER, 0, METER.length)
                .getField("counts")
                .set(null, counts);
        String name =
                game.changed(List.of(), Optional.empty()).rules().getClass().getName();
        Constructor<? extends Rules> constructor =
                loadClass(name).asSubclass(Rules.class).getDeclaredConstructor();
        constructor.setAccessible(true);
        rules = new KnownGame(constructor.newInstance())
                .changed(game.houseRules().stream().map(HouseRule::name).toList(), game.start())
                .rules();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
    }

    Rules rules() {
        return rules;
    }

    void allow(long steps) {
        counts[0] = steps;
    }

    long stepsLeft() {
        return counts[0];
    }

    long[] hits() {
        return counts.clone();
    }
}
