import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The users, kept in users.txt with a name and a password on each line. */
public class UserStore {
    private final Path folder;
    private final Path listFile;
    private final List<String> names = new ArrayList<>();
    private final List<String> passwords = new ArrayList<>();

    public UserStore(Path folder) throws IOException {
        this.folder = folder;
        listFile = folder.resolve("users.txt");
        if (Files.exists(listFile)) {
            for (String line : Files.readAllLines(listFile)) {
                String[] parts = line.split(":", -1);
                if (parts.length == 2) {
                    names.add(parts[0]);
                    passwords.add(parts[1]);
                }
            }
        }
    }

    private int find(String name) {
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equals(name)) {
                return i;
            }
        }
        return -1;
    }

    public boolean add(String name, String password) throws IOException {
        if (find(name) >= 0) {
            return false;
        }
        names.add(name);
        passwords.add(password);
        List<String> entries = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            entries.add(names.get(i) + ":" + passwords.get(i));
        }
        Files.write(listFile, entries);
        return true;
    }

    public boolean accepts(String name, String password) {
        int index = find(name);
        if (index < 0) {
            return false;
        }
        return passwords.get(index).equals(password);
    }

    // Saves are numbered, as some disks cannot tell "Ann" from "ann".
    public Path saveOf(String name) {
        return folder.resolve("game" + find(name) + ".txt");
    }
}
