package arbiter.submission.intake;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Toolchain;
import arbiter.io.BadInput;
import arbiter.io.Bundle;
import arbiter.io.Encoding;
import arbiter.io.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An instructor's sources, compiled against Arbiter itself. Their folder of classes lasts until the JVM exits. */
public record TrustedSources(List<SourceFile> sources, Path classes) {
    /**
     * @param what the sources, as a plural for a message
     * @throws BadInput if there are none, or they do not compile
     */
    public static TrustedSources compile(Path place, List<Path> libraries, String what) {
        try {
            Path classes = new Scratch().path();
            List<SourceFile> sources = SourceFile.among(
                    Unpacker.forSubmission(classes, Encoding.DETECTED).flatten(List.of(Item.of(place))),
                    Encoding.DETECTED);
            if (sources.isEmpty()) {
                throw new BadInput("there is no Java source in " + place);
            }
            List<Path> classPath = new ArrayList<>(List.of(Bundle.location()));
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .forEach(classPath::add);
            classPath.addAll(libraries);
            List<Javac.Problem> problems = Javac.compile(sources, classPath, classes, Toolchain.OLDEST_JAVA);
            if (!problems.isEmpty() && Runtime.version().feature() > Toolchain.OLDEST_JAVA) {
                problems = Javac.compile(
                        sources, classPath, classes, Runtime.version().feature());
            }
            if (!problems.isEmpty()) {
                throw new BadInput(what + " do not compile:\n"
                        + problems.stream()
                                .map(problem -> problem.text().english())
                                .collect(joining("\n")));
            }
            return new TrustedSources(sources, classes);
        } catch (IOException | NotGradable e) {
            throw new BadInput(what + " cannot be read: " + e.getMessage(), e);
        }
    }
}
