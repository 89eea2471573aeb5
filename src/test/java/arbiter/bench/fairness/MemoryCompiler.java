package arbiter.bench.fairness;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Bundle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac from text to bytes, against the API. Classes go by their binary names. */
final class MemoryCompiler extends ForwardingJavaFileManager<StandardJavaFileManager> {
    /** Strings are joined inline because linking a call site for each, in every new class loader, is slow. */
    static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    /** Kept, since a file manager remembers what it has read of the JDK. */
    private static final ThreadLocal<StandardJavaFileManager> DISK = ThreadLocal.withInitial(MemoryCompiler::disk);

    private final Map<String, byte[]> library;
    private final Map<String, byte[]> written = new TreeMap<>();

    private MemoryCompiler(Map<String, byte[]> library) {
        super(DISK.get());
        this.library = library;
    }

    /** @param library classes that the sources may use */
    static Map<String, byte[]> compile(Map<String, String> sources, Map<String, byte[]> library) {
        List<JavaFileObject> units = new ArrayList<>();
        sources.forEach((path, text) -> units.add(new Source(path, text)));
        MemoryCompiler files = new MemoryCompiler(library);
        StringWriter errors = new StringWriter();
        if (!JAVAC.getTask(errors, files, null, OPTIONS, null, units).call()) {
            throw new BadEdit(errors.toString());
        }
        return files.written;
    }

    private static StandardJavaFileManager disk() {
        StandardJavaFileManager disk = JAVAC.getStandardFileManager(null, null, UTF_8);
        try {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(Bundle.location()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return disk;
    }

    @Override
    public Iterable<JavaFileObject> list(Location place, String inPackage, Set<JavaFileObject.Kind> kinds, boolean deep)
            throws IOException {
        if (place != StandardLocation.CLASS_PATH) {
            return super.list(place, inPackage, kinds, deep);
        }
        List<JavaFileObject> found = new ArrayList<>();
        super.list(place, inPackage, Set.of(JavaFileObject.Kind.CLASS), deep).forEach(found::add);
        for (String name : library.keySet()) {
            if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(inPackage)) {
                found.add(new ClassFile(name));
            }
        }
        return found;
    }

    @Override
    public String inferBinaryName(Location place, JavaFileObject file) {
        return file instanceof ClassFile inMemory ? inMemory.className : super.inferBinaryName(place, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
        return new ClassFile(name);
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String path, String text) {
            super(URI.create("memory:///" + path), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private final class ClassFile extends SimpleJavaFileObject {
        private final String className;

        ClassFile(String className) {
            super(URI.create("memory:///" + className.replace('.', '/') + ".class"), Kind.CLASS);
            this.className = className;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(library.get(className));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    written.put(className, toByteArray());
                }
            };
        }
    }
}
