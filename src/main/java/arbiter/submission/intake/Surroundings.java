package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import arbiter.assignment.CompiledAdapter;
import arbiter.io.Disk;
import arbiter.io.Message;
import arbiter.sandbox.Program;
import arbiter.sandbox.worker.PrivateFiles;
import arbiter.sandbox.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Gives a program what it had on its author's laptop: stand-ins for the screen and speakers, its resources and its files. */
final class Surroundings {
    private static final String REWRITTEN = "rewritten-";
    /** Where each tool puts what it has built, by a file that tells the tool. */
    private static final Map<String, String> OUTPUTS =
            Map.of("pom.xml", "target/classes", "build.gradle", "build/classes/java/main", ".classpath", "bin");
    /** As a class file has it, after its tag and length. */
    private static final String CRLF_CONSTANT = "\1\0\2\r\n";

    private static final Pattern RESOURCE_ROOT = Pattern.compile("(?i).*/(?:resources?|res)/(.+)");
    private static final Pattern SOURCE_FOLDERS = Pattern.compile(
            "(?i)(src/(main/(java/)?)?|bin/|target/(classes/)?|out/(production/[^/]+/|artifacts/[^/]+/)?|build/(libs/)?)$");

    private final Layout layout;
    private final Intake.Wanted wanted;
    private final Rewriter.Screen screen;
    private final Rewriter rewriter;
    private final List<Message> gaps = new ArrayList<>();
    private boolean splitsOnTheLineSeparator;

    Surroundings(Layout layout, Intake.Wanted wanted, Rewriter.Screen screen) {
        this.screen = screen;
        rewriter = new Rewriter(screen);
        this.layout = layout;
        this.wanted = wanted;
    }

    /** What it had that could not be given. */
    List<Message> gaps() {
        return gaps;
    }

    /** The same program, with real windows in place of their stand-ins. */
    static Program onADisplay(Program standIn, Intake.Wanted wanted) throws IOException, NotGradable {
        List<Path> places = standIn.classPath().stream()
                .filter(place -> !Disk.name(place).startsWith(REWRITTEN))
                .toList();
        Set<WorkerMain.Need> needs = EnumSet.of(WorkerMain.Need.DISPLAY);
        needs.addAll(standIn.needs());
        return new Program(
                standIn.gameClass(),
                standIn.home(),
                new Surroundings(new Layout(standIn.home()), wanted, Rewriter.Screen.UNATTENDED)
                        .rewrite(standIn.gameClass(), places),
                needs);
    }

    /**
     * @param files all that was handed in, less the reference
     * @param code the name of the file that holds the program's main class
     */
    Program around(Program bare, List<Item> files, String code) throws IOException, NotGradable {
        List<Path> classPath = rewrite(bare.gameClass(), bare.classPath());
        Set<WorkerMain.Need> needs = new HashSet<>(rewriter.needs());
        List<Item> data = files.stream()
                .filter(file -> !Set.of("class", "jar").contains(file.extension()))
                .toList();
        List<String> above = foldersAbove(code);
        if (rewriter.asksForResources()) {
            String output = PrivateFiles.PROJECT + "/" + output(bare, files);
            addResources(
                    data.stream()
                            .filter(file -> !file.extension().equals("java"))
                            .toList(),
                    above,
                    output);
            addFromJar(bare, output);
            classPath.add(Files.createDirectories(layout.home().resolve(output)));
            needs.add(WorkerMain.Need.FILES);
        }
        if (needs.contains(WorkerMain.Need.FILES)) {
            addBelow(data, projectRoots(above, files), PrivateFiles.PROJECT);
            addFromJar(bare, PrivateFiles.PROJECT);
            if (splitsOnTheLineSeparator) {
                useThisSystemsLineEnds();
            }
        }
        return new Program(bare.gameClass(), bare.home(), classPath, needs);
    }

    /** Gives the class path with the rewritten classes before it. */
    private List<Path> rewrite(String gameClass, List<Path> places) throws IOException, NotGradable {
        Map<String, byte[]> classes = new TreeMap<>();
        places.forEach(place -> ClassPath.classes(place).forEach(classes::putIfAbsent));
        boolean hasJavaFx = classes.containsKey("javafx/beans/Observable.class");
        classes.keySet().removeIf(JavaFx::owns);
        Map<String, byte[]> used =
                wanted.game() && screen != Rewriter.Screen.REAL ? ReachableClasses.from(gameClass, classes) : classes;
        Map<String, byte[]> rewritten = new TreeMap<>();
        used.forEach((path, original) ->
                rewriter.rewrite(path, original).ifPresent(changed -> rewritten.put(path, changed)));
        rewriter.unrewritten().stream().limit(1).forEach(path -> gaps.add(Message.of("hold.unrewritten", path)));
        splitsOnTheLineSeparator =
                mentions(used, "lineSeparator", "line.separator") && !mentions(used, CRLF_CONSTANT, "\\r\\n");
        if (rewriter.usesJavaFx() && !mentions(used, "startup")) {
            rewriter.needs().add(WorkerMain.Need.JAVAFX);
        }
        if (!wanted.game() && screen != Rewriter.Screen.REAL) {
            ClassPath.classes(places.get(0))
                    .forEach((path, original) ->
                            rewritten.put(path, OpenClasses.open(rewritten.getOrDefault(path, original))));
        }
        List<Path> classPath = new ArrayList<>(places);
        if (rewriter.usesJavaFx() && !hasJavaFx) {
            for (Path jar : JavaFx.jars()) {
                classPath.add(layout.addJar(jar));
                hasJavaFx = true;
            }
            if (!hasJavaFx) {
                gaps.add(JavaFx.ABSENT);
            }
        }
        if (rewriter.usesSoundLibrary()) {
            // A real JavaFX keeps all but its sound, which would need a device, and with no display its start.
            String real = screen == Rewriter.Screen.REAL || screen == Rewriter.Screen.UNATTENDED
                    ? "javafx/(?!scene/media/).*"
                    : "javafx/(util|stage)/.*";
            rewritten.putAll(ClassPath.classes(SoundLibraries.classes(wanted.api())));
            if (hasJavaFx) {
                rewritten.keySet().removeIf(path -> path.matches(real));
            }
        }
        for (CompiledAdapter adapter : wanted.adapter().stream().toList()) {
            // A class of the submission's must not stand in for the adapter.
            String path = adapter.className().replace('.', '/') + ".class";
            byte[] code =
                    requireNonNull(ClassPath.files(adapter.jar(), path::equals).get(path));
            if (!Arrays.equals(code, classes.get(path))) {
                rewritten.put(path, code);
            }
        }
        if (rewriter.usesWindows()) {
            rewritten.putAll(WindowClasses.all());
        }
        for (Map.Entry<String, byte[]> type : rewritten.entrySet()) {
            layout.place(type.getValue(), REWRITTEN + screen, type.getKey());
        }
        if (!rewritten.isEmpty()) {
            classPath.add(0, layout.home().resolve(REWRITTEN + screen));
        }
        return classPath;
    }

    private static boolean mentions(Map<String, byte[]> classes, String... words) {
        return classes.values().stream().anyMatch(code -> Strings.CS.containsAny(new String(code, ISO_8859_1), words));
    }

    /** On its author's laptop, its text files had the line ends of the system. */
    private void useThisSystemsLineEnds() throws IOException {
        for (Path file : Disk.files(Files.createDirectories(layout.home().resolve(PrivateFiles.PROJECT)))
                .values()) {
            String text = Files.size(file) < 1 << 20 ? Files.readString(file, ISO_8859_1) : "";
            if (text.contains("\r\n") && !text.contains("\0")) {
                Files.writeString(file, text.replace("\r\n", System.lineSeparator()), ISO_8859_1);
            }
        }
    }

    /** A program may find its project by going up from the place of its classes, so that has the depth that it had. */
    private static String output(Program bare, List<Item> files) {
        if (!Files.isDirectory(bare.classPath().get(0))) {
            return "project.jar";
        }
        return files.stream()
                .map(file -> OUTPUTS.get(file.fileName()))
                .filter(Objects::nonNull)
                .max(Comparator.comparingInt(String::length))
                .orElse("out/production/project");
    }

    /** The nearest first, each ending in a slash, down to the empty name. */
    private static List<String> foldersAbove(String name) {
        List<String> folders = new ArrayList<>(List.of(""));
        for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            folders.add(0, name.substring(0, slash + 1));
        }
        return folders;
    }

    /** Any folder above a class may be its source root, and a build tool adds folders of its own. */
    private void addResources(List<Item> data, List<String> above, String output) throws IOException {
        for (Item file : data.stream()
                .sorted(Comparator.comparing((Item one) -> -Copies.shared(one.name(), above.get(0))))
                .toList()) {
            Matcher resource = RESOURCE_ROOT.matcher(file.name());
            if (resource.matches()) {
                layout.place(file.file(), output, resource.group(1));
            }
        }
        addBelow(data, above, output);
    }

    /** The folder that holds the source folder comes first. An IDE may also start in one above or below it. */
    private static List<String> projectRoots(List<String> above, List<Item> files) {
        Optional<String> likeliest = above.stream()
                .filter(folder -> SOURCE_FOLDERS.matcher(folder).find())
                .findFirst()
                .map(folder -> SOURCE_FOLDERS.matcher(folder).replaceFirst(""));
        String shared = Copies.commonFolder(files.stream().map(Item::name).toList());
        return Stream.concat(likeliest.stream(), above.stream().filter(folder -> folder.length() >= shared.length()))
                .distinct()
                .toList();
    }

    private void addBelow(List<Item> files, List<String> roots, String folder) throws IOException {
        for (String root : roots) {
            for (Item file : files) {
                if (file.name().startsWith(root)) {
                    layout.place(file.file(), folder, file.name().substring(root.length()));
                }
            }
        }
    }

    private void addFromJar(Program program, String folder) throws IOException {
        for (Map.Entry<String, byte[]> file : ClassPath.files(
                        program.classPath().get(0), name -> !name.endsWith(".class") && !name.startsWith("META-INF/"))
                .entrySet()) {
            layout.place(file.getValue(), folder, file.getKey());
        }
    }
}
