import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The users, kept in users.txt with a name and a password on each line. */
public class UserStore {
    private final Path folder;
    private final Path userFile;
    private final List<String> names = new ArrayList<>();
    private final List<String> passwords = new ArrayList<>();

    public UserStore(Path folder) throws IOException {
        this.folder = folder;
        userFile = folder.resolve("users.txt");
        if (Files.exists(userFile)) {
            for (String line : Files.readAllLines(userFile)) {
                String[] parts = line.split(":", -1);
                if (parts.length == 2) {
                    names.add(parts[0]);
                    passwords.add(parts[1]);
                }
            }
        }
    }

    public boolean add(String name, String password) throws IOException {
        if (names.contains(name)) {
            return false;
        }
        names.add(name);
        passwords.add(password);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            lines.add(names.get(i) + ":" + passwords.get(i));
        }
        Files.write(userFile, lines);
        return true;
    }

    public boolean matches(String name, String password) {
        int index = names.indexOf(name);
        if (index < 0) {
            return false;
        }
        return passwords.get(index).equals(password);
    }

    public Path saveOf(String name) {
        return folder.resolve("save" + names.indexOf(name) + ".txt");
    }
}
