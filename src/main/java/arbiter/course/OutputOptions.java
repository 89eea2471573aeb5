package arbiter.course;

import arbiter.io.Encoding;
import arbiter.io.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The instructor's choices that change the outputs but not what is run.
 *
 * @param marks the marks forms; without any, the one in the results folder
 */
public record OutputOptions(
        List<Path> marks,
        Optional<Path> roster,
        List<Path> gradebooks,
        Optional<String> column,
        Language language,
        Encoding encoding) {
    /** The same as a manifest holds them, so that the marking page writes what the run wrote. Empty text stands for none. */
    public record Stored(
            List<String> marks,
            String roster,
            List<String> gradebooks,
            String column,
            String language,
            String encoding) {
        static final Stored NONE = new Stored(List.of(), "", List.of(), "", Language.EN.code(), "");

        public OutputOptions in(Path root) {
            Function<String, Path> path = name -> root.resolve(name).normalize();
            return new OutputOptions(
                    marks.stream().map(path).toList(),
                    given(roster).map(path),
                    gradebooks.stream().map(path).toList(),
                    given(column),
                    Language.named(language).orElse(Language.EN),
                    new Encoding(given(encoding).map(java.nio.charset.Charset::forName)));
        }

        private static Optional<String> given(String text) {
            return Optional.of(text).filter(any -> !any.isEmpty());
        }
    }

    /** A file inside the results folder is named from there, so that the folder can be moved. */
    Stored stored(Path root) {
        Path home = root.toAbsolutePath().normalize();
        Function<Path, String> name = file -> {
            Path full = file.toAbsolutePath().normalize();
            return (full.startsWith(home) ? home.relativize(full) : full).toString();
        };
        return new Stored(
                marks.stream().map(name).toList(),
                roster.map(name).orElse(""),
                gradebooks.stream().map(name).toList(),
                column.orElse(""),
                language.code(),
                encoding.stated().map(java.nio.charset.Charset::name).orElse(""));
    }
}
