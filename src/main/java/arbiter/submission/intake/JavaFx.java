package arbiter.submission.intake;

import arbiter.io.Message;
import arbiter.sandbox.worker.StudentLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The OpenJFX of this machine. */
public final class JavaFx {
    public static final String REMEDY =
            "Install it with sudo apt-get install openjfx, or name the lib folder of its SDK in PATH_TO_FX.";
    public static final Message ABSENT = Message.of("hold.noJavaFx", REMEDY);
    /** More than {@link SoundLibraries} has. */
    private static final Pattern USED = Pattern.compile(
            "javafx[./](animation|beans|collections|concurrent|css|event|fxml|geometry|scene[./](?!media))");

    private JavaFx() {}

    /** @param text a source, or the bytes of a class */
    static boolean isUsedIn(String text) {
        return text.contains("javafx") && USED.matcher(text).find();
    }

    static boolean owns(String classPath) {
        return StudentLoader.isJavaFx(classPath.replace('/', '.'));
    }

    public static boolean isInstalled() {
        return !jars().isEmpty();
    }

    /** None if it is not installed. */
    static List<Path> jars() {
        Path folder = Path.of(Objects.toString(System.getenv("PATH_TO_FX"), "/usr/share/openjfx/lib")
                .replace("\"", ""));
        return Stream.of("base", "graphics", "controls", "fxml", "swing", "media")
                .map(module -> folder.resolve("javafx." + module + ".jar"))
                .filter(Files::exists)
                .toList();
    }
}
