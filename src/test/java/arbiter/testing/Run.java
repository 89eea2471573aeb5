package arbiter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.cli.Main;
import arbiter.io.Scratch;
import arbiter.io.Text;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a command did. */
public record Run(int exit, String out, String err) {
    /** Runs a command of Arbiter's in this JVM. */
    public static Run grader(Object... words) {
        String[] args = Stream.of(words).map(String::valueOf).toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.commandLine(args)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
        return new Run(exit, out.toString(), err.toString());
    }

    /** The words that run the packaged jar. */
    public static List<String> jar(Object... words) {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Path.of("target/arbiter.jar").toAbsolutePath());
        return Stream.concat(java, Stream.of(words)).map(String::valueOf).toList();
    }

    public static Run process(Path directory, Map<String, String> environment, List<String> command) {
        try (Scratch scratch = new Scratch()) {
            File errors = scratch.path().resolve("err").toFile();
            ProcessBuilder builder =
                    new ProcessBuilder(command).directory(directory.toFile()).redirectError(errors);
            builder.environment().putAll(environment);
            Process process = builder.start();
            process.getOutputStream().close();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.onExit().join().exitValue(), out, Text.read(errors.toPath()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Run process(Path directory, List<String> command) {
        return process(directory, Map.of(), command);
    }

    public static Optional<Path> path(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static boolean installed(String program) {
        return path(program).isPresent();
    }

    public Run expect(int code) {
        assertThat(exit).as(out + err).isEqualTo(code);
        return this;
    }
}
