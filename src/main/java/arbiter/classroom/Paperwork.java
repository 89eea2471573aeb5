package arbiter.classroom;

import arbiter.support.Encoding;
import arbiter.support.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The instructor's choices that change the outputs but not what is run.
 *
 * @param marks the marks form; by default the one in the results folder
 */
public record Paperwork(
        Optional<Path> marks,
        Optional<Path> roster,
        List<Path> gradebooks,
        Optional<String> column,
        Language language,
        Encoding encoding) {}
