package arbiter.submission.intake;

import arbiter.assignment.Assignment;
import arbiter.assignment.CompiledAdapter;
import arbiter.assignment.GameType;
import arbiter.assignment.Reference;
import arbiter.assignment.Toolchain;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Fingerprint;
import arbiter.io.Message;
import arbiter.io.Scratch;
import arbiter.sandbox.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Decides what in a submission is the program, and lays it out in a folder of its own. */
public final class Intake {
    private static final Set<String> OTHER_ARCHIVES = Set.of("rar", "7z", "gz", "bz2", "xz");
    private static final int MOST_SOURCE_MEGABYTES = 32;

    /**
     * What an assignment asks of a submission.
     *
     * @param game whether one class must implement the interface; otherwise all the classes are wanted
     * @param api the jar to compile against
     */
    public record Wanted(
            boolean game,
            Path api,
            Toolchain toolchain,
            ReferenceCode reference,
            Encoding encoding,
            Optional<CompiledAdapter> adapter) {
        GameType type() {
            return adapter.map(CompiledAdapter::takes).orElse(GameType.GAME);
        }

        /** The assignment's own, and the adapter's jar for any of the students' types that a submission leaves out. */
        List<Path> libraries() {
            return Stream.concat(toolchain.libraries().stream(), adapter.map(CompiledAdapter::jar).stream())
                    .toList();
        }

        public static Wanted of(Assignment assignment, Path api, Encoding encoding) {
            Path starter = assignment.home().resolve("starter");
            Set<String> given = Files.isDirectory(starter)
                    ? Disk.files(starter).keySet().stream()
                            .map(FilenameUtils::getBaseName)
                            .collect(Collectors.toSet())
                    : Set.of();
            Reference reference = assignment.reference();
            return new Wanted(
                    reference.isGame(),
                    api,
                    assignment.toolchain(),
                    reference instanceof Reference.Own own ? ReferenceCode.of(own, given) : ReferenceCode.NONE,
                    encoding,
                    reference instanceof Reference.Modelled modelled
                            ? Optional.of(modelled.adapter())
                            : Optional.empty());
        }
    }

    /**
     * A program that can run.
     *
     * @param compiled whether it was built from these sources, and not handed in built
     * @param notes the choices made on the student's behalf
     * @param doubts those of the notes that an instructor should look at
     * @param gaps what it had on its author's laptop and lacks here
     */
    public record Prepared(
            Program program,
            List<SourceFile> sources,
            boolean compiled,
            List<Message> notes,
            List<Message> doubts,
            List<Message> gaps,
            boolean bundlesReference) {
        /** The same, with real windows in place of their stand-ins. */
        public Prepared onADisplay(Wanted wanted) throws NotGradable {
            try {
                return new Prepared(
                        Surroundings.onADisplay(program, wanted),
                        sources,
                        compiled,
                        notes,
                        doubts,
                        gaps,
                        bundlesReference);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final Wanted wanted;
    private final Layout layout;
    private final Unpacker unpacker;
    private final Remarks remarks = new Remarks();
    private final List<Item> files = new ArrayList<>();
    private final List<HandedIn.Jar> programJars = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();
    private List<SourceFile> sources = List.of();
    private String mainFile = "";
    private boolean bundlesReference;
    private boolean compiled;

    private Intake(Wanted wanted, Path home, Path store) {
        this.wanted = wanted;
        layout = new Layout(home);
        unpacker = Unpacker.forSubmission(store, wanted.encoding());
    }

    /**
     * Lays a submission out for a worker, with stand-ins.
     *
     * @param home an empty folder, which will hold the program
     */
    public static Prepared prepare(List<Item> items, Wanted wanted, Path home) throws NotGradable {
        return prepare(items, wanted, home, true);
    }

    /** Lays out an instructor's code, as it is. */
    public static Program trusted(Item item, Toolchain toolchain, Path home) throws NotGradable {
        return prepare(
                        List.of(item),
                        new Wanted(
                                true,
                                Bundle.location(),
                                toolchain,
                                ReferenceCode.UNCHECKED,
                                Encoding.DETECTED,
                                Optional.empty()),
                        home,
                        false)
                .program();
    }

    private static Prepared prepare(List<Item> items, Wanted wanted, Path home, boolean student) throws NotGradable {
        try (Scratch store = new Scratch()) {
            Intake intake = new Intake(wanted, home, store.path());
            intake.collect(items);
            Program program = intake.chooseOrExplain();
            Surroundings surroundings = new Surroundings(
                    intake.layout,
                    wanted,
                    wanted.toolchain().windowsAllowed() ? Rewriter.Screen.STAND_IN : Rewriter.Screen.NONE);
            return new Prepared(
                    student ? surroundings.around(program, intake.files, intake.mainFile) : program,
                    intake.sources,
                    intake.compiled,
                    intake.remarks.notes(),
                    intake.remarks.doubts(),
                    surroundings.gaps(),
                    intake.bundlesReference);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sorts the jars into programs and libraries. */
    private void collect(List<Item> items) throws NotGradable, IOException {
        for (Path library : wanted.libraries()) {
            libraries.add(layout.addJar(library));
        }
        HandedIn handedIn = new HandedIn(items, wanted, unpacker, layout, remarks);
        files.addAll(handedIn.files());
        bundlesReference = handedIn.bundlesReference();
        for (HandedIn.Jar jar : handedIn.jars()) {
            if (wanted.game()
                    ? !jar.index().games().isEmpty()
                    : !jar.item().name().contains("/lib/")) {
                programJars.add(jar);
            } else {
                libraries.add(jar.copy());
            }
        }
    }

    private Program chooseOrExplain() throws NotGradable, IOException {
        try {
            return choose();
        } catch (NotGradable unusable) {
            Message reason = Message.lines(Stream.concat(Stream.of(unusable.reason()), remarks.leftOut().stream())
                    .distinct()
                    .toList());
            throw bundlesReference
                    ? new NotGradable.WithoutReference(reason, unusable)
                    : new NotGradable(reason, unusable);
        }
    }

    /** Sources win over a jar or classes, whose dates a download does not keep and which may be stale. */
    private Program choose() throws NotGradable, IOException {
        List<Item> written = files.stream().filter(SourceFile::isSource).toList();
        if (written.stream().mapToLong(file -> file.file().toFile().length()).sum() > MOST_SOURCE_MEGABYTES << 20) {
            throw new NotGradable(Message.of("intake.sourcesTooLarge", MOST_SOURCE_MEGABYTES));
        }
        written.stream()
                .filter(SourceFile::isTooLarge)
                .forEach(file ->
                        remarks.leftOut(Message.of("intake.sourceTooLarge", file.name(), SourceFile.MOST_MEGABYTES)));
        SourceSet all = new SourceSet(SourceFile.among(written, wanted.encoding()), wanted.type());
        sources = all.outlines().stream().map(Outline::source).toList();
        List<SourceFile> needed = wanted.game() ? all.neededByGame() : sources;
        if (needed.isEmpty()) {
            return fromBinaries(Optional.empty()).orElseThrow(this::nothingToRun);
        }
        try {
            Compilation compilation = new Compilation(wanted, layout, libraries);
            Program program = program(compilation.run(needed, remarks), layout.classes());
            if (needed.stream().anyMatch(source -> ReachableClasses.loadsByName(source.text()))) {
                compilation.addRest(all.besides(needed));
            }
            mainFile = all.mainFile();
            compiled = true;
            all.explain(needed, remarks);
            programJars.forEach(jar ->
                    remarks.choice(Message.of("intake.staleJar", jar.item().name()), false));
            return program;
        } catch (NotGradable broken) {
            // An IDE's class files may hold stubs for what did not compile, so only a jar can stand in.
            if (programJars.isEmpty()) {

                throw broken;
            }
            return fromBinaries(Optional.of(broken.reason())).orElseThrow(() -> broken);
        }
    }

    /** @param because why the sources are not used, if there are any */
    private Optional<Program> fromBinaries(Optional<Message> because) throws NotGradable, IOException {
        List<Item> loose = files;
        if (!programJars.isEmpty()) {
            List<ClassFile> games = programJars.stream()
                    .flatMap(jar -> jar.index().games().stream())
                    .toList();
            if (games.stream().map(ClassFile::name).distinct().count() > 1) {
                throw ClassIndex.severalGames(games, wanted.type());
            }
            HandedIn.Jar jar = programJars.get(0);
            mainFile = jar.item().name();
            if (programJars.size() > 1 || because.isPresent()) {
                remarks.choice(
                        because.map(why -> Message.of("intake.jarForSources", mainFile, why))
                                .orElse(Message.of("intake.oneJar", mainFile)),
                        because.isPresent()
                                || programJars.stream()
                                                .map(one -> new Fingerprint()
                                                        .add(one.copy())
                                                        .finish())
                                                .distinct()
                                                .count()
                                        > 1);
            }
            Item copy = new Item(mainFile, jar.copy());
            if (!wanted.game() && sources.isEmpty()) {
                sources = SourceFile.among(unpacker.unzip(copy), wanted.encoding());
            }
            if (!jar.index().misplaced()) {
                return Optional.of(program(jar.index(), jar.copy()));
            }
            loose = unpacker.unzip(copy);
            files.addAll(loose);
        }
        ClassIndex index = addLooseClasses(loose);
        return index.isEmpty() ? Optional.empty() : Optional.of(program(index, layout.classes()));
    }

    /** Puts each class where its own name says, whatever folder it came in. */
    private ClassIndex addLooseClasses(List<Item> loose) throws IOException {
        layout.emptyClasses();
        Map<String, Item> used = new HashMap<>();
        for (Item file : loose.stream()
                .filter(one -> one.extension().equals("class") && !one.isClutter())
                .sorted(Item.LATEST_FIRST)
                .toList()) {
            Optional<ClassFile> type = ClassFile.read(Disk.bytes(file.file()));
            if (type.isPresent()) {
                layout.place(file.file(), "classes", type.get().name() + ".class");
                mainFile = used.isEmpty()
                                || type.get()
                                        .supertypes()
                                        .contains(wanted.type().internalName())
                        ? file.name()
                        : mainFile;
                Item earlier = used.putIfAbsent(type.get().name(), file);
                if (earlier != null && Files.mismatch(earlier.file(), file.file()) >= 0) {
                    remarks.choice(Message.of("intake.copy", earlier.name(), file.name()), true);
                }
            }
        }
        return new ClassIndex(ClassPath.classes(layout.classes()), wanted.type());
    }

    private Program program(ClassIndex index, Path first) throws NotGradable {
        int java = wanted.toolchain().newestClass();
        if (!wanted.game()) {
            index.requireRunnable(java);
        }
        return new Program(
                wanted.game() ? index.game(java).javaName() : "",
                layout.home(),
                Stream.concat(Stream.of(first), libraries.stream()).toList());
    }

    private NotGradable nothingToRun() {
        Optional<Item> archive = files.stream()
                .filter(file -> OTHER_ARCHIVES.contains(file.extension()))
                .findFirst();
        if (files.stream().anyMatch(file -> Set.of("kt", "scala").contains(file.extension()))) {
            return new NotGradable(Message.of("intake.otherLanguage"));
        }
        if (files.stream().anyMatch(file -> Set.of("java", "jar").contains(file.extension()))) {
            return ClassIndex.noGame(wanted.type());
        }
        return new NotGradable(archive.map(file -> Message.of("intake.otherArchive", file.name(), file.extension()))
                .or(() -> remarks.leftOut().stream().findFirst())
                .orElse(Message.of("intake.nothing")));
    }
}
