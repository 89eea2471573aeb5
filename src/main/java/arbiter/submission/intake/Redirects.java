package arbiter.submission.intake;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** Which calls of the JDK go to which stand-in. */
final class Redirects {
    private static final String STAND_INS = "arbiter/sandbox/worker/standin/";
    static final String FILE_NAMES = STAND_INS + "FileNames";
    static final String SCREEN = STAND_INS + "Screen";
    static final String SOUNDS = STAND_INS + "Sounds";
    static final String CLOCK = STAND_INS + "ChargedClock";
    static final String DIALOGS = STAND_INS + "Dialogs";

    /** A stand-in, and the pattern of the {@code owner.method} names that it takes over. */
    private static final Map<String, Pattern> TAKEN_OVER = Map.of(
            CLOCK,
            Pattern.compile("java/lang/System\\.(nanoTime|currentTimeMillis)|java/time/Instant\\.now"),
            FILE_NAMES,
            Pattern.compile("java/nio/file/(Paths\\.get|Path\\.(of|resolve))"),
            DIALOGS,
            Pattern.compile("javax/swing/JOptionPane\\.show.*"),
            STAND_INS + "Images",
            Pattern.compile("javax/imageio/ImageIO\\.read|java/awt/.*Image\\.getScaledInstance"),
            SOUNDS,
            Pattern.compile("javax/sound/\\w+/(Audio|Midi)System\\..*|.*Applet\\.newAudioClip|java/awt/Toolkit\\.beep"),
            SCREEN,
            Pattern.compile(
                    "java/awt/(Toolkit\\.(get(Screen|Menu).*|createCustomCursor)|Graphics(Environment|Device)\\..*)"
                            + "|javax/swing/(Timer\\.start|UIManager\\.setLookAndFeel|JPopupMenu\\.show|SwingUtilities\\.\\w*[wW]indow\\w*|.*\\.setDragEnabled)"));

    /** Calls whose first argument is the name of a file. */
    static final Pattern NAMES_A_FILE = Pattern.compile(
            "(java/io/(File\\w*|RandomAccessFile|PrintWriter|PrintStream)|java/util/(Formatter|zip/ZipFile|jar/JarFile)|javax/swing/ImageIcon)\\.<init>"
                    + "|java/awt/Toolkit\\.(get|create)Image");

    static final Pattern MAY_WRITE = Pattern.compile(
            "(java/io/(FileOutputStream|FileWriter|RandomAccessFile)|java/util/logging/FileHandler)\\.<init>.*"
                    + "|(java/io/Print(Writer|Stream)|java/util/Formatter)\\.<init>\\(Ljava/(io/File|lang/String);.*"
                    + "|java/io/File\\.(create|delete|mkdir|rename|set).*|java/nio/file/Files\\.(copy|create|delete|move|new(Out|Byte|BufferedW)|set|write).*"
                    + "|java/nio/channels/\\w*FileChannel\\.open.*|javax/imageio/ImageIO\\.write.*|kotlin/io/.*");

    private static final Map<String, List<Method>> METHODS = new ConcurrentHashMap<>();

    private Redirects() {}

    /** The stand-in's method for a call: the one with its parameters, the receiver first, or else one with none. */
    static Optional<Method> find(String owner, String name, List<Type> arguments) {
        return TAKEN_OVER.entrySet().stream()
                .filter(standIn ->
                        standIn.getValue().matcher(owner + "." + name).matches())
                .findFirst()
                .flatMap(standIn ->
                        in(standIn.getKey(), name, arguments, !standIn.getKey().equals(CLOCK)));
    }

    static Optional<Method> in(String standIn, String name, List<Type> arguments, boolean orWithoutParameters) {
        return METHODS
                .computeIfAbsent(
                        standIn, type -> List.of(WindowClasses.load(type).getMethods()))
                .stream()
                .filter(method -> method.getName().equals(name) && Modifier.isStatic(method.getModifiers()))
                .filter(method -> (orWithoutParameters && method.getParameterCount() == 0)
                        || List.of(Type.getArgumentTypes(method)).equals(arguments))
                .max(Comparator.comparingInt(Method::getParameterCount));
    }
}
