package arbiter.api;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Users, each with a password and one saved game. Where the handout asks for it, your game's class implements this too.
 *
 * <p>Whoever is not logged in is a guest, as everyone is when the program starts.
 */
public interface Accounts {
    /**
     * Says where to keep the users and their games. It is called once, before the other methods.
     *
     * @param folder one that exists. It is empty, or as your program left it the last time that it ran
     * @throws IOException if the folder cannot be read
     */
    void useFolder(Path folder) throws IOException;

    /**
     * Adds a user.
     *
     * @param name letters and digits
     * @param password letters and digits
     * @return false if the name is taken
     * @throws IOException if the user cannot be stored
     */
    boolean register(String name, String password) throws IOException;

    /**
     * Makes a user the one who is playing.
     *
     * @param name the user's name
     * @param password what the user typed
     * @return false if there is no such user, or the password is wrong
     * @throws IOException if the users cannot be read
     */
    boolean logIn(String name, String password) throws IOException;

    /** Goes on as a guest. */
    void logOut();

    /**
     * Saves the game in hand, in place of the user's earlier one.
     *
     * @return false for a guest
     * @throws IOException if the game cannot be stored
     */
    boolean saveGame() throws IOException;

    /**
     * Replaces the game in hand by the user's saved one.
     *
     * @return false for a guest, and for a user who has saved none
     * @throws IOException which counts as false
     */
    boolean loadGame() throws IOException;
}
