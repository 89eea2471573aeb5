package arbiter.assignment;

import java.nio.file.Path;

/**
 * An instructor's adapter, ready to go with a submission into its worker.
 *
 * @param jar holds it, the students' types that it uses, and what they may use of the API. A submission's own copies of those come first
 */
public record CompiledAdapter(String className, GameType takes, Path jar) {}
