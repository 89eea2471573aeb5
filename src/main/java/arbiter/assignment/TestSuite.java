package arbiter.assignment;

import arbiter.api.Game;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** An instructor's own tests. */
public interface TestSuite {
    /**
     * How a method's invocations ended.
     *
     * @param thrown by the first to fail
     * @param skipped why, when every one was disabled or ended at an assumption
     */
    record Ending(Optional<Throwable> thrown, Optional<String> skipped) {}

    String fingerprint();

    /** The source files by name; without the hidden tests, none at all if that would leave no test. */
    Map<String, String> sources(boolean withHidden);

    /** Runs one method, with all its invocations. */
    Ending run(String uniqueId, Supplier<? extends Game> games);
}
