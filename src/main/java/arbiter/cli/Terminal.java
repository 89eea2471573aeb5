package arbiter.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import arbiter.io.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.io.Charsets;

/** The encodings of the process's surroundings. */
final class Terminal {
    private static final String RESTARTED = "ARBITER_RESTARTED";

    private Terminal() {}

    /** From Java 18 the default charset is UTF-8, whatever the console reads. */
    static Charset charset(String stream) {
        String name = System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding", ""));
        return Charsets.toCharset(!name.isEmpty() && Charset.isSupported(name) ? name : null);
    }

    /**
     * Under a locale that is not installed, Java on Linux can open no file whose name is not ASCII, and only a new JVM can mend that. Gives that JVM's exit code, if one was needed.
     */
    static OptionalInt restartInUtf8() {
        Path own = Path.of("/proc/self/cmdline");
        if (System.getenv(RESTARTED) != null) {
            ProcessHandle.current().parent().ifPresent(parent -> {
                var unused = parent.onExit().thenRun(() -> System.exit(Main.ERROR));
            });
            return OptionalInt.empty();
        }
        if (!"ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding")) || !Files.exists(own)) {
            return OptionalInt.empty();
        }
        try (Scratch scratch = new Scratch()) {
            // This JVM has already garbled its arguments, so their bytes go on through a file.
            String quoted = Stream.of(Files.readString(own, ISO_8859_1).split("\0"))
                    .skip(1)
                    .map(word -> '"' + word.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n") + '"')
                    .collect(joining("\n"));
            Path arguments = Files.writeString(scratch.path().resolve("arguments"), quoted, ISO_8859_1);
            ProcessBuilder java = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "@" + arguments)
                    .inheritIO();
            java.environment().putAll(Map.of("LC_ALL", "C.UTF-8", RESTARTED, "yes"));
            return OptionalInt.of(java.start().onExit().join().exitValue());
        } catch (IOException | UncheckedIOException cannotRestart) {
            return OptionalInt.empty();
        }
    }
}
