package arbiter.submission.intake;

import arbiter.assignment.Toolchain;
import arbiter.io.Bundle;
import arbiter.io.Scratch;
import arbiter.io.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Silent copies of the sound classes that students' laptops have and a JDK lacks: JavaFX's, Java 8's and JLayer's. */
final class SoundLibraries {
    private static final Pattern NAMED = Pattern.compile("javafx[./]|sun[./]audio|javazoom[./]");
    private static @Nullable Path compiled;

    private SoundLibraries() {}

    /** @param text a source, or the bytes of a class */
    static boolean mentionedIn(String text) {
        return NAMED.matcher(text).find();
    }

    /** Their folder of classes, which lasts until the JVM exits. */
    static synchronized Path classes(Path api) throws NotGradable {
        if (compiled == null) {
            Path list = Bundle.path("templates/sound-libraries.txt");
            List<SourceFile> sources = Stream.of(Text.read(list).split("\n(?=package )"))
                    .map(text -> new SourceFile(new Item(text.hashCode() + ".java", list), text))
                    .toList();
            Path folder = new Scratch().path();
            List<Javac.Problem> problems = Javac.compile(sources, List.of(api), folder, Toolchain.OLDEST_JAVA);
            if (!problems.isEmpty()) {
                throw new IllegalStateException(problems.get(0).text().english());
            }
            compiled = folder;
        }
        return compiled;
    }
}
