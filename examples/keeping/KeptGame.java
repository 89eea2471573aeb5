import arbiter.api.Accounts;
import arbiter.api.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Undo, saves and users, for any game that can write its state as text. */
public abstract class KeptGame implements Saves, Accounts {
    protected final Deque<String> history = new ArrayDeque<>();
    private Path folder;
    private String user;

    protected abstract String state();

    protected abstract void restore(String state);

    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        restore(history.pop());
        return true;
    }

    @Override
    public void saveTo(Path file) throws IOException {
        Files.writeString(file, state().hashCode() + "\n" + state());
    }

    @Override
    public boolean loadFrom(Path file) throws IOException {
        String[] parts = Files.readString(file).split("\n", 2);
        if (parts.length < 2 || !parts[0].equals("" + parts[1].hashCode())) {
            return false;
        }
        restore(parts[1]);
        history.clear();
        return true;
    }

    @Override
    public void useFolder(Path place) {
        folder = place;
    }

    @Override
    public boolean register(String name, String password) throws IOException {
        Path file = folder.resolve(name + ".user");
        if (Files.exists(file)) {
            return false;
        }
        Files.writeString(file, password);
        return true;
    }

    @Override
    public boolean logIn(String name, String password) throws IOException {
        Path file = folder.resolve(name + ".user");
        user = Files.exists(file) && Files.readString(file).equals(password) ? name : null;
        return user != null;
    }

    @Override
    public void logOut() {
        user = null;
    }

    @Override
    public boolean saveGame() throws IOException {
        if (user == null) {
            return false;
        }
        saveTo(savedGame());
        return true;
    }

    @Override
    public boolean loadGame() throws IOException {
        return user != null && loadFrom(savedGame());
    }

    private Path savedGame() {
        return folder.resolve(user + ".game");
    }
}
