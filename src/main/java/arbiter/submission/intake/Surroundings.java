package arbiter.submission.intake;

import arbiter.sandbox.Program;
import arbiter.sandbox.worker.PrivateFiles;
import arbiter.sandbox.worker.WorkerMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives a program what it had on its author's laptop: stand-ins for the screen and speakers, its resources and its files. */
final class Surroundings {
    private static final String REWRITTEN = "rewritten";
    private static final String RESOURCES = "resources";
    private static final Pattern RESOURCE_ROOT = Pattern.compile("(?i).*/(?:resources?|res)/(.+)");
    private static final Pattern SOURCE_FOLDERS = Pattern.compile(
            "(?i)(src/(main/(java/)?)?|bin/|target/(classes/)?|out/(production/[^/]+/|artifacts/[^/]+/)?|build/(libs/)?)$");

    private final Layout layout;
    private final Intake.Wanted wanted;
    private final Rewriter.Screen screen;

    Surroundings(Layout layout, Intake.Wanted wanted, Rewriter.Screen screen) {
        this.screen = screen;
        this.layout = layout;
        this.wanted = wanted;
    }

    /**
     * @param files all that was handed in, less the reference
     * @param code the name of the file that holds the program's main class
     */
    Program around(Program bare, List<Item> files, String code) throws IOException, NotGradable {
        Rewriter rewriter = new Rewriter(screen);
        Map<String, byte[]> classes = new TreeMap<>();
        bare.classPath().forEach(place -> ClassPath.classes(place).forEach(classes::putIfAbsent));
        Map<String, byte[]> rewritten = new TreeMap<>();
        (wanted.game() && screen != Rewriter.Screen.REAL ? ReachableClasses.from(bare.gameClass(), classes) : classes)
                .forEach((path, original) ->
                        rewriter.rewrite(original).ifPresent(changed -> rewritten.put(path, changed)));
        if (!wanted.game() && screen != Rewriter.Screen.REAL) {
            ClassPath.classes(bare.classPath().get(0))
                    .forEach((path, original) ->
                            rewritten.put(path, OpenClasses.open(rewritten.getOrDefault(path, original))));
        }
        if (rewriter.usesSoundLibrary()) {
            ClassPath.classes(SoundLibraries.classes(wanted.api())).forEach((path, silent) -> {
                // A real JavaFX keeps all but its sound, which would need a device.
                if (!classes.containsKey(path)
                        || !path.matches(
                                screen == Rewriter.Screen.REAL
                                        ? "javafx/(?!scene/media/).*"
                                        : "javafx/(util|stage)/.*")) {
                    rewritten.put(path, silent);
                }
            });
        }
        if (rewriter.usesWindows()) {
            rewritten.putAll(WindowClasses.all());
        }
        for (Map.Entry<String, byte[]> type : rewritten.entrySet()) {
            layout.place(type.getValue(), REWRITTEN, type.getKey());
        }
        List<Item> data = files.stream()
                .filter(file -> !Set.of("class", "jar").contains(file.extension()))
                .toList();
        List<String> above = foldersAbove(code);
        List<Path> classPath = new ArrayList<>(
                rewritten.isEmpty() ? List.of() : List.of(layout.home().resolve(REWRITTEN)));
        classPath.addAll(bare.classPath());
        if (rewriter.asksForResources()) {
            addResources(
                    data.stream()
                            .filter(file -> !file.extension().equals("java"))
                            .toList(),
                    above);
            addFromJar(bare, RESOURCES);
            classPath.add(Files.createDirectories(bare.resources()));
        }
        if (rewriter.needs().contains(WorkerMain.Need.FILES)) {
            addBelow(data, projectRoots(above, files), PrivateFiles.PROJECT);
            addFromJar(bare, PrivateFiles.PROJECT);
        }
        return new Program(bare.gameClass(), bare.home(), classPath, rewriter.needs());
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
    private void addResources(List<Item> data, List<String> above) throws IOException {
        for (Item file : data.stream()
                .sorted(Comparator.comparing((Item one) -> -Copies.shared(one.name(), above.get(0))))
                .toList()) {
            Matcher resource = RESOURCE_ROOT.matcher(file.name());
            if (resource.matches()) {
                layout.place(file.file(), RESOURCES, resource.group(1));
            }
        }
        addBelow(data, above, RESOURCES);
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
