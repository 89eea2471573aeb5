package arbiter.intake;

import arbiter.support.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.Strings;

/** The folder that a worker sees: a submission's classes, resources and jars. */
final class Layout {
    private static final Pattern RESOURCE_ROOT = Pattern.compile(".*/(?:resources?|res)/(.+)");

    private final Path home;
    private int jars;

    Layout(Path home) {
        this.home = home;
    }

    Path home() {
        return home;
    }

    Path classes() {
        return home.resolve("classes");
    }

    Path emptyClasses() throws IOException {
        FileUtils.deleteDirectory(classes().toFile());
        return Files.createDirectories(classes());
    }

    Path addJar(Item jar) throws IOException {
        return Files.copy(jar.file(), home.resolve(jars++ + ".jar"));
    }

    void index(ClassIndex index) throws IOException {
        for (Path file : Disk.files(classes()).values()) {
            try (InputStream in = Files.newInputStream(file)) {
                index.add(in);
            }
        }
    }

    /** Puts each class where its own name says, whatever folder it came in. */
    void addLooseClasses(List<Item> files, ClassIndex index) throws IOException {
        emptyClasses();
        Set<String> roots = new HashSet<>();
        for (Item file : files.stream().sorted(Item.LATEST_FIRST).toList()) {
            if (file.extension().equals("class") && !file.isClutter()) {
                try (InputStream in = Files.newInputStream(file.file())) {
                    Optional<String> path = index.add(in).map(type -> type.name() + ".class");
                    if (path.isPresent()) {
                        place(file, path.get());
                        roots.add(Strings.CS.removeEnd(file.name(), path.get()));
                    }
                }
            }
        }
        addBelow(files, roots);
    }

    /** Copies the files that an IDE would put beside the classes. */
    void addResources(List<Item> files, List<SourceFile> sources) throws IOException {
        Set<String> roots = new HashSet<>();
        for (SourceFile source : sources) {
            // Any folder above a source may be its source root.
            String name = source.item().name();
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                roots.add(name.substring(0, slash + 1));
            }
        }
        if (sources.stream().anyMatch(source -> source.text().contains("getResource"))) {
            addBelow(files, roots);
        }
    }

    private void addBelow(List<Item> files, Set<String> roots) throws IOException {
        for (Item file : files) {
            if (!Set.of("java", "class", "jar").contains(file.extension())) {
                Matcher resource = RESOURCE_ROOT.matcher(file.name());
                if (resource.matches()) {
                    place(file, resource.group(1));
                }
                for (String root : roots) {
                    if (file.name().startsWith(root)) {
                        place(file, file.name().substring(root.length()));
                    }
                }
            }
        }
    }

    /** A name that leads outside the folder, or that clashes with an earlier one, is passed over. */
    private void place(Item file, String path) throws IOException {
        try {
            Path target = classes().resolve(path).normalize();
            if (target.startsWith(classes()) && Files.notExists(target)) {
                Files.createDirectories(target.getParent());
                Files.copy(file.file(), target);
            }
        } catch (InvalidPathException | FileAlreadyExistsException unplaceable) {
            // The program could not have asked for it by that name either.
        }
    }
}
