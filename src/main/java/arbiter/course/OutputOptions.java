package arbiter.course;

import arbiter.io.Encoding;
import arbiter.io.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The instructor's choices that change the outputs but not what is run.
 *
 * @param marks the marks form; by default the one in the results folder
 */
public record OutputOptions(
        Optional<Path> marks,
        Optional<Path> roster,
        List<Path> gradebooks,
        Optional<String> column,
        Language language,
        Encoding encoding) {}
