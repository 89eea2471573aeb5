package arbiter.sandbox.worker;

import arbiter.sandbox.worker.standin.FileNames;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Makes the student's games, on the classes that earlier cases used or on fresh ones. One set is alive at a time. */
public final class StudentClasses implements Caller.Source {
    private final String gameClass;
    private final Properties properties = (Properties) System.getProperties().clone();
    private StudentLoader loader;
    private @Nullable Constructor<?> constructor;
    private @Nullable StaticState statics;
    private boolean isolating;
    private boolean spoilt;

    /** @param parent supplies the API and the stand-ins */
    public StudentClasses(String gameClass, List<File> classPath, ClassLoader parent) throws IOException {
        this.gameClass = gameClass;
        loader = new StudentLoader(classPath, parent);
    }

    /** While this is on, each new game finds its static fields as at a fresh start. */
    public void isolate(boolean on) {
        isolating = on;
    }

    /** Says that a static initialiser might now do otherwise: its files are gone, or its question has another answer. */
    public void spoil() {
        spoilt = true;
    }

    void reload() {
        loader = loader.fresh();
        constructor = null;
        spoilt = false;
    }

    @Override
    public Object newGame() throws ReflectiveOperationException {
        ClassLoader classes = classes();
        if (constructor == null) {
            constructor = Class.forName(gameClass, true, classes).getDeclaredConstructor();
            constructor.setAccessible(true);
        }
        return constructor.newInstance();
    }

    /** Only files outlast it: static fields go with their classes. */
    @Override
    public void restart() {
        reload();
        System.setProperties((Properties) properties.clone());
    }

    @Override
    public Path scratch() {
        return FileNames.of(System.getProperty("java.io.tmpdir"), new String[0]);
    }

    @Override
    public ClassLoader classes() {
        if (isolating) {
            if (statics == null) {
                statics = new StaticState(loader.fresh());
            }
            if (spoilt || !statics.unchangedIn(loader)) {
                reload();
            }
        }
        Thread.currentThread().setContextClassLoader(loader);
        return loader;
    }
}
