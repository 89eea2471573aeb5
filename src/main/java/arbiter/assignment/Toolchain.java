package arbiter.assignment;

import arbiter.io.Fingerprint;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What every submission is compiled and run with, on any machine.
 *
 * @param statedJava the language level that the rubric names
 * @param libraries the jars that any submission may use
 * @param windowsAllowed whether a window or dialog in a graded method gets a stand-in, or fails its case
 */
public record Toolchain(Optional<Integer> statedJava, List<Path> libraries, boolean windowsAllowed) {
    public static final int OLDEST_JAVA = 17;
    public static final Toolchain DEFAULT = new Toolchain(Optional.empty(), List.of(), true);

    public int java() {
        return statedJava.orElse(OLDEST_JAVA);
    }

    /** The newest Java that a handed-in class may be built for. */
    public int newestClass() {
        return statedJava.orElse(Runtime.version().feature());
    }

    /** The first release with long-term support that has the language level, for a platform's container. */
    public int jdk() {
        return OLDEST_JAVA + (java() - OLDEST_JAVA + 3) / 4 * 4;
    }

    public String fingerprint() {
        Fingerprint print = new Fingerprint().add(statedJava + " " + windowsAllowed);
        libraries.forEach(print::add);
        return print.finish();
    }
}
