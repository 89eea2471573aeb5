package arbiter.submission.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;

/** The classes of a program that its game can come to use, so that a jar's screens cost nothing unless the game builds one. */
final class ReachableClasses {
    private static final List<String> LOADS_BY_NAME = List.of(
            "forName",
            "loadClass",
            "findClass",
            "ServiceLoader",
            "ObjectInputStream",
            "XMLDecoder",
            "ResourceBundle",
            "UIManager",
            "FXMLLoader",
            "kotlin/reflect");
    private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([^;<(\\[]+)[;<]");
    private static final int TEXT_CONSTANT = 1;

    private ReachableClasses() {}

    /** @param classes by path; all of them are given if one may be loaded by a name that is made up at run time */
    static Map<String, byte[]> from(String gameClass, Map<String, byte[]> classes) {
        Map<String, byte[]> reached = new TreeMap<>();
        Deque<String> open = new ArrayDeque<>(List.of(gameClass.replace('.', '/')));
        while (!open.isEmpty()) {
            String path = open.remove() + ".class";
            byte[] code = classes.get(path);
            if (code != null && reached.put(path, code) == null) {
                if (loadsByName(new String(code, ISO_8859_1))) {
                    return classes;
                }
                try {
                    open.addAll(names(code));
                } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
                    return classes;
                }
            }
        }
        return reached;
    }

    /** @param text a source, or the bytes of a class */
    static boolean loadsByName(String text) {
        return LOADS_BY_NAME.stream().anyMatch(text::contains);
    }

    /** Every class that a class uses is named among its text constants, alone or in a descriptor. */
    private static List<String> names(byte[] code) throws IOException {
        ClassReader reader = new ClassReader(code);
        List<String> names = new ArrayList<>();
        for (int i = 1; i < reader.getItemCount(); i++) {
            int start = reader.getItem(i);
            if (start > 0 && code[start - 1] == TEXT_CONSTANT) {
                String text = new java.io.DataInputStream(new ByteArrayInputStream(code, start, code.length - start))
                        .readUTF();
                names.add(text);
                IN_DESCRIPTOR.matcher(text).results().forEach(found -> names.add(found.group(1)));
            }
        }
        return names;
    }
}
