package arbiter.api;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Saving in a format of your own. Where the handout asks for it, your game's class implements this too.
 *
 * <p>The grader saves, starts your program again, loads, and looks whether the game goes on as it was.
 */
public interface Saves {
    /**
     * Writes the game in hand to a file, in place of whatever the file held.
     *
     * @param file a file in a folder that exists
     * @throws IOException if the file cannot be written
     */
    void saveTo(Path file) throws IOException;

    /**
     * Replaces the game in hand by a saved one. A file that is refused changes nothing.
     *
     * @param file what {@link #saveTo} wrote. It may since have been damaged or deleted
     * @return false if the file is refused
     * @throws IOException which also refuses the file
     */
    boolean loadFrom(Path file) throws IOException;
}
