package arbiter.intake;

import static java.util.stream.Collectors.joining;

import arbiter.sandbox.Program;
import arbiter.support.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides what in a submission is the program, and lays it out in a folder of its own. */
public final class Intake {
    private static final Set<String> OTHER_ARCHIVES = Set.of("rar", "7z", "tar", "gz", "tgz", "bz2", "xz");
    private static final int ERRORS_SHOWN = 5;
    private static final int MOST_SOURCE_MEGABYTES = 32;

    /**
     * What an assignment asks of a submission.
     *
     * @param game whether one class must implement the interface; otherwise all the classes are wanted
     * @param api the jar to compile against
     * @param isReference tells whether a file's bytes are part of the reference
     */
    public record Wanted(boolean game, Path api, Predicate<byte[]> isReference) {}

    /**
     * A program that can run.
     *
     * @param notes the choices made on the student's behalf
     */
    public record Prepared(Program program, List<SourceFile> sources, List<String> notes, boolean bundlesReference) {}

    private final Wanted wanted;
    private final Layout layout;
    private final List<Item> files;
    private final List<String> notes = new ArrayList<>();
    private final Map<Item, ClassIndex> programJars = new LinkedHashMap<>();
    private final List<Path> libraries = new ArrayList<>();
    private List<SourceFile> sources = List.of();
    private boolean bundlesReference;

    private Intake(Wanted wanted, Path home, List<Item> files) {
        this.wanted = wanted;
        this.files = files;
        layout = new Layout(home);
    }

    /** @param home an empty folder, which will hold the program */
    public static Prepared prepare(List<Item> items, Wanted wanted, Path home) throws NotGradable {
        try (Scratch store = new Scratch()) {
            Unpacker unpacker = Unpacker.forSubmission(store.path());
            Intake intake = new Intake(wanted, home, unpacker.flatten(items));
            Program program = intake.choose(unpacker);
            return new Prepared(program, intake.sources, intake.notes, intake.bundlesReference);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sources win over a jar or classes, whose dates a download does not keep and which may be stale. */
    private Program choose(Unpacker unpacker) throws NotGradable, IOException {
        if (files.stream()
                        .filter(SourceFile::isSource)
                        .mapToLong(file -> file.file().toFile().length())
                        .sum()
                > MOST_SOURCE_MEGABYTES << 20) {
            throw new NotGradable(
                    "The Java sources take more than " + MOST_SOURCE_MEGABYTES + " MB, which is the limit.");
        }
        SourceSet all = new SourceSet(SourceFile.among(files));
        sources = all.outlines().stream().map(Outline::source).toList();
        List<SourceFile> needed = wanted.game() ? all.neededByGame() : sources;
        sortJars();
        if (needed.isEmpty()) {
            return fromBinaries(unpacker, "").orElseThrow(this::nothingToRun);
        }
        try {
            Program program = fromSources(needed);
            notes.addAll(all.notes());
            programJars
                    .keySet()
                    .forEach(jar -> notes.add("Graded the sources and not " + jar.name() + ", which may be stale."));
            return program;
        } catch (NotGradable broken) {
            // An IDE's class files may hold stubs for what did not compile, so only a jar can stand in.
            if (programJars.isEmpty()) {
                throw broken;
            }
            return fromBinaries(unpacker, " and not the sources. " + broken.reason())
                    .orElseThrow(() -> broken);
        }
    }

    private void sortJars() throws NotGradable, IOException {
        for (Item jar : withExtension("jar")) {
            // A student who hands in the whole kit hands in its checker too.
            if (jar.name().endsWith("lib/arbiter-check.jar")) {
                continue;
            }
            ClassIndex index = new ClassIndex(wanted.isReference()).addJar(jar);
            bundlesReference |= index.holdsReference();
            if (wanted.game() ? !index.games().isEmpty() : !jar.name().contains("/lib/")) {
                programJars.put(jar, index);
            } else {
                libraries.add(layout.addJar(jar));
            }
        }
    }

    /** Leaves out the files that do not compile until the rest do, so that a broken file costs only what needs it. */
    private Program fromSources(List<SourceFile> needed) throws NotGradable, IOException {
        List<Path> classPath =
                Stream.concat(Stream.of(wanted.api()), libraries.stream()).toList();
        List<SourceFile> left = needed;
        List<Javac.Problem> firstProblems = new ArrayList<>();
        ClassIndex index = new ClassIndex(wanted.isReference());
        while (!left.isEmpty()) {
            Path classes = layout.emptyClasses();
            List<Javac.Problem> problems = Javac.compile(left, classPath, classes);
            if (problems.isEmpty()) {
                layout.index(index);
                break;
            }
            if (firstProblems.isEmpty()) {
                firstProblems.addAll(problems);
            }
            left = withoutWhatFails(left, problems);
        }
        String errors = firstProblems.stream()
                .limit(ERRORS_SHOWN)
                .map(Javac.Problem::text)
                .collect(joining("\n"));
        if (!errors.isEmpty() && (wanted.game() ? index.games().isEmpty() : index.isEmpty())) {
            throw new NotGradable("The source does not compile. Mend the first error and try again:\n" + errors);
        }
        Program program = program(index, layout.classes());
        layout.addResources(files, needed);
        if (!errors.isEmpty()) {
            notes.add("Files and imports that do not compile were left out:\n" + errors);
        }
        return program;
    }

    /** A file first loses only its failing imports: an IDE leaves unused ones behind, of JavaFX or of a screen. */
    private static List<SourceFile> withoutWhatFails(List<SourceFile> sources, List<Javac.Problem> problems) {
        Map<SourceFile, Set<Long>> lines = new HashMap<>();
        problems.forEach(problem -> problem.source()
                .ifPresent(source ->
                        lines.computeIfAbsent(source, any -> new HashSet<>()).add(problem.line())));
        if (lines.isEmpty()) {
            return List.of();
        }
        return sources.stream()
                .flatMap(source -> lines.containsKey(source)
                        ? source.withoutImportsOn(lines.get(source)).stream()
                        : Stream.of(source))
                .toList();
    }

    private Optional<Program> fromBinaries(Unpacker unpacker, String because) throws NotGradable, IOException {
        List<Item> loose = files;
        if (!programJars.isEmpty()) {
            List<ClassFile> games = programJars.values().stream()
                    .flatMap(index -> index.games().stream())
                    .toList();
            if (games.stream().map(ClassFile::name).distinct().count() > 1) {
                throw ClassIndex.severalGames(games);
            }
            Map.Entry<Item, ClassIndex> jar = programJars.entrySet().iterator().next();
            if (programJars.size() > 1 || !because.isEmpty()) {
                notes.add("Graded " + jar.getKey().name() + (because.isEmpty() ? " and not the other jars." : because));
            }
            if (!wanted.game() && sources.isEmpty()) {
                sources = SourceFile.among(unpacker.unzip(jar.getKey()));
            }
            if (!jar.getValue().misplaced()) {
                return Optional.of(program(jar.getValue(), layout.addJar(jar.getKey())));
            }
            loose = unpacker.unzip(jar.getKey());
        }
        ClassIndex index = new ClassIndex(wanted.isReference());
        layout.addLooseClasses(loose, index);
        return index.isEmpty() ? Optional.empty() : Optional.of(program(index, layout.classes()));
    }

    private Program program(ClassIndex index, Path first) throws NotGradable {
        bundlesReference |= index.holdsReference();
        if (!wanted.game()) {
            index.requireRunnable();
        }
        return new Program(
                wanted.game() ? index.game().javaName() : "",
                layout.home(),
                Stream.concat(Stream.of(first), libraries.stream()).toList());
    }

    private NotGradable nothingToRun() {
        Optional<Item> archive = files.stream()
                .filter(file -> OTHER_ARCHIVES.contains(file.extension()))
                .findFirst();
        if (archive.isPresent()) {
            return new NotGradable(archive.get().name() + " is a ."
                    + archive.get().extension() + " archive, which is not supported. Hand in a .zip or a .jar.");
        }
        if (!withExtension("kt").isEmpty() || !withExtension("scala").isEmpty()) {
            return new NotGradable(
                    "Only Java sources are compiled. Hand in a jar with your language's runtime inside.");
        }
        return sources.isEmpty() && libraries.isEmpty()
                ? new NotGradable(
                        "There is no Java source, class or jar here. Hand in your project as a .zip or a .jar.")
                : ClassIndex.noGame();
    }

    private List<Item> withExtension(String extension) {
        return files.stream()
                .filter(file -> file.extension().equals(extension))
                .sorted(Item.LATEST_FIRST)
                .toList();
    }

    /** The class file of a program's game class. */
    public static byte[] gameCode(Program program) {
        Path first = program.classPath().get(0);
        String path = program.gameClass().replace('.', '/') + ".class";
        try (FileSystem jar = Files.isDirectory(first) ? null : FileSystems.newFileSystem(first)) {
            return Files.readAllBytes(jar == null ? first.resolve(path) : jar.getPath(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
