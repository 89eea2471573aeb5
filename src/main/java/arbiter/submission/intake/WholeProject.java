package arbiter.submission.intake;

import arbiter.io.Message;
import arbiter.io.Scratch;
import arbiter.sandbox.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * A submission built with its windows, as its author's IDE would. It needs no class that implements the interface.
 *
 * @param mains the classes that can be started, the likeliest first
 * @param errors of the files that do not compile and are left out
 * @param wantsJavaFx whether it draws with JavaFX and none was given
 */
public record WholeProject(
        Program program, List<String> mains, List<SourceFile> sources, Message errors, boolean wantsJavaFx) {

    public static WholeProject build(List<Item> items, Intake.Wanted graded, Path home) throws NotGradable {
        Intake.Wanted wanted = new Intake.Wanted(
                false, graded.api(), graded.toolchain(), graded.reference(), graded.encoding(), graded.adapter());
        try (Scratch store = new Scratch()) {
            Layout layout = new Layout(home);
            Remarks remarks = new Remarks();
            HandedIn handedIn = new HandedIn(
                    items, wanted, Unpacker.forSubmission(store.path(), wanted.encoding()), layout, remarks);
            List<Outline> outlines = new SourceSet(
                            SourceFile.among(
                                    handedIn.files().stream()
                                            .filter(file -> !file.name().contains("src/test/"))
                                            .toList(),
                                    wanted.encoding()),
                            wanted.type())
                    .outlines();
            List<SourceFile> sources = outlines.stream().map(Outline::source).toList();
            Set<String> written = outlines.stream()
                    .map(outline -> FilenameUtils.removeExtension(outline.path()))
                    .collect(Collectors.toSet());
            // A jar that holds the project's own classes is an old build of it.
            Map<Boolean, List<HandedIn.Jar>> jars = handedIn.jars().stream()
                    .collect(Collectors.partitioningBy(jar -> sources.isEmpty()
                            ? !jar.item().name().contains("/lib/")
                            : !Collections.disjoint(jar.index().names(), written)));
            List<HandedIn.Jar> builds = jars.getOrDefault(true, List.of());
            boolean usesJavaFx = Stream.concat(
                            sources.stream().map(SourceFile::text),
                            builds.stream()
                                    .flatMap(jar -> ClassPath.classes(jar.copy()).values().stream())
                                    .map(code -> new String(code, java.nio.charset.StandardCharsets.ISO_8859_1)))
                    .anyMatch(JavaFx::isUsedIn);
            List<Path> libraries = new ArrayList<>();
            for (Path library : wanted.libraries()) {
                libraries.add(layout.addJar(library));
            }
            jars.getOrDefault(false, List.of()).forEach(jar -> libraries.add(jar.copy()));
            Message errors = compile(sources, new Compilation(wanted, layout, libraries), remarks);
            Path own = layout.classes();
            List<String> mains = MainClasses.among(ClassPath.classes(own).values());
            if (mains.isEmpty() && !builds.isEmpty()) {
                own = builds.get(0).copy();
                mains = MainClasses.among(ClassPath.classes(own).values());
            }
            String path = mains.isEmpty() ? "" : mains.get(0).replace('.', '/') + ".java";
            String mainFile = outlines.stream()
                    .filter(outline -> outline.path().equals(path))
                    .map(outline -> outline.item().name())
                    .findFirst()
                    .or(() -> builds.stream().map(jar -> jar.item().name()).findFirst())
                    .orElse("");
            Program bare = new Program(
                    "", home, Stream.concat(Stream.of(own), libraries.stream()).toList());
            return new WholeProject(
                    new Surroundings(layout, wanted, Rewriter.Screen.REAL).around(bare, handedIn.files(), mainFile),
                    mains,
                    sources,
                    errors,
                    usesJavaFx && !JavaFx.isInstalled());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Message compile(List<SourceFile> sources, Compilation compilation, Remarks remarks)
            throws IOException {
        compilation.layout().emptyClasses();
        try {
            compilation.run(sources, remarks);
            return remarks.compilerErrors();
        } catch (NotGradable nothingCompiles) {
            return nothingCompiles.reason();
        }
    }
}
