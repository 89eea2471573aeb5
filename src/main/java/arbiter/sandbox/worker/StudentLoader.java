package arbiter.sandbox.worker;

import static java.util.Objects.requireNonNull;

import arbiter.sandbox.worker.standin.FileNames;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** Loads a submission's classes. Each loader has its own static fields, and all share the bytes read so far. */
public final class StudentLoader extends URLClassLoader {
    private final List<File> classPath;
    private final Map<String, byte[]> bytes;
    private final Map<File, JarFile> jars;
    private final @Nullable StudentLoader runtime;
    private final List<Class<?>> defined = new CopyOnWriteArrayList<>();

    public StudentLoader(List<File> classPath, ClassLoader parent) throws IOException {
        this(new StudentLoader(classPath, parent, new HashMap<>()));
    }

    /** The loader of a language's runtime alone, which holds none of the student's classes alive. */
    private StudentLoader(List<File> classPath, ClassLoader parent, Map<String, byte[]> bytes) throws IOException {
        super(urls(classPath), parent);
        this.classPath = classPath;
        this.bytes = bytes;
        jars = new HashMap<>();
        runtime = null;
    }

    private StudentLoader(StudentLoader runtime) {
        super(runtime.getURLs(), runtime.getParent());
        classPath = runtime.classPath;
        bytes = runtime.bytes;
        jars = runtime.jars;
        this.runtime = runtime;
    }

    private static URL[] urls(List<File> classPath) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toURI().toURL();
        }
        return urls;
    }

    /** JavaFX counts as one, since its native code can be loaded only once. */
    static boolean isLanguageRuntime(String className) {
        return className.startsWith("kotlin.") || className.startsWith("scala.") || isJavaFx(className);
    }

    public static boolean isJavaFx(String className) {
        return className.startsWith("javafx.")
                || (className.startsWith("com.sun.")
                        && className.matches(
                                "com\\.sun\\.(javafx|glass|prism|scenario|marlin|(open)?pisces|media)\\..*"));
    }

    /** A loader in which the student's classes start afresh. A language's runtime is too large to load again. */
    StudentLoader fresh() {
        return new StudentLoader(requireNonNull(runtime));
    }

    /** The student's classes that have been loaded so far. */
    List<Class<?>> defined() {
        return defined;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (runtime != null && isLanguageRuntime(name)) {
            return runtime.loadClass(name);
        }
        try {
            byte[] code = code(name);
            Class<?> type = defineClass(name, code, 0, code.length, new CodeSource(getURLs()[0], (CodeSigner[]) null));
            if (!isLanguageRuntime(name)) {
                defined.add(type);
            }
            return type;
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    /** Its own come first, since the system's loader has them too, where they cannot be written. */
    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }

    @Override
    public @Nullable URL findResource(String name) {
        URL exact = super.findResource(name);
        return exact != null ? exact : super.findResource(FileNames.resource(name));
    }

    private byte[] code(String name) throws IOException, ClassNotFoundException {
        synchronized (bytes) {
            byte[] code = bytes.get(name);
            for (int i = 0; code == null && i < classPath.size(); i++) {
                try (InputStream in = open(classPath.get(i), name.replace('.', '/') + ".class")) {
                    code = in == null ? null : in.readAllBytes();
                }
            }
            if (code == null) {
                throw new ClassNotFoundException(name);
            }
            bytes.put(name, code);
            return code;
        }
    }

    private @Nullable InputStream open(File place, String path) throws IOException {
        if (place.isDirectory()) {
            File file = new File(place, path);
            return file.isFile() ? new FileInputStream(file) : null;
        }
        JarFile jar = jars.get(place);
        if (jar == null) {
            jar = new JarFile(place, false);
            jars.put(place, jar);
        }
        JarEntry entry = jar.getJarEntry(path);
        return entry == null ? null : jar.getInputStream(entry);
    }
}
