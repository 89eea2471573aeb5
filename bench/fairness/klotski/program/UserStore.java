import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** The users, and who is logged in. users.txt has a name and a password on each line. */
public class UserStore {
    private final Path folder;
    private final Path list;
    private final Map<String, String> passwords = new HashMap<>();
    private String current; // null for a guest

    public UserStore(Path folder) throws IOException {
        this.folder = folder;
        list = folder.resolve("users.txt");
        if (!Files.exists(list)) {
            Files.createFile(list);
        }
        for (String line : Files.readAllLines(list)) {
            String[] parts = line.split(",", -1);
            if (parts.length == 2) {
                passwords.put(parts[0], parts[1]);
            }
        }
    }

    public boolean register(String name, String password) throws IOException {
        if (passwords.containsKey(name)) {
            return false;
        }
        Files.writeString(list, name + "," + password + "\n", StandardOpenOption.APPEND);
        passwords.put(name, password);
        return true;
    }

    public boolean logIn(String name, String password) {
        current = null;
        String stored = passwords.get(name);
        if (stored == null || !stored.equals(password)) {
            return false;
        }
        current = name;
        return true;
    }

    public void logOut() {
        current = null;
    }

    public boolean isGuest() {
        return current == null;
    }

    /** The name is written in hex, as some systems take Ann.save and ann.save for one file. */
    public Path ownSave() {
        return folder.resolve(HexFormat.of().formatHex(current.getBytes()) + ".save");
    }
}
