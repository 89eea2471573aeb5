package arbiter.sandbox.worker;

import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Effect;
import arbiter.sandbox.protocol.Reply;
import arbiter.sandbox.worker.standin.Audience;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;

/** Describes what a student's code threw, with only the student's own frames. */
final class Throwables {
    private static final int MOST_FRAMES = 8;
    private static final int LONGEST_HEADLINE = 400;
    private static final String SURROUNDINGS =
            "(java\\.(awt|net|nio\\.(file|channels)|sql|util\\.(prefs|logging|zip|jar))|javax\\.(swing|sound|imageio)|sun\\.(awt|font|nio\\.(fs|ch))|arbiter\\.sandbox\\.worker\\.standin)\\..*"
                    + "|java\\.io\\.(File|RandomAccessFile|ObjectInputStream).*|java\\.(lang\\.ProcessBuilder|util\\.ResourceBundle)";

    private static final String PLAIN_VALUES = "java\\.awt\\.(Point|Dimension|Rectangle|Color|geom\\..*)";

    private Throwables() {}

    /** @param mayBeTheMachines false where the cause is known to lie elsewhere */
    static Reply reply(Throwable thrown, boolean mayBeTheMachines) {
        Throwable cause = thrown;
        for (int depth = 0; depth < 4 && isWrapper(cause) && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        StackTraceElement[] frames = cause.getStackTrace();
        // One thrown by the JDK, as by adding to an immutable list, is a bug and not a choice.
        if (cause.getClass() == UnsupportedOperationException.class
                && (frames.length == 0 || frames[0].getModuleName() == null)) {
            return new Reply.NotAttempted();
        }
        if (mayBeTheMachines && mayComeOfThisMachine(thrown)) {
            Audience.notice(Effect.OBSTACLE);
        }
        for (StackTraceElement frame :
                frames) { // Without fonts or native libraries, a dialog fails before it can say that there is no
            // screen.
            if (frame.getClassName().equals("javax.swing.JOptionPane") && Boolean.getBoolean("java.awt.headless")) {
                return new Reply.Threw("java.awt.HeadlessException", "", studentFrames(frames));
            }
        }
        String message = Objects.toString(cause.getMessage(), "").replace('\n', ' ');
        return new Reply.Threw(
                cause.getClass().getName(),
                message.substring(0, Math.min(message.length(), LONGEST_HEADLINE)),
                studentFrames(frames));
    }

    /** A program often throws its own exception for the one that it caught, so the causes count too. */
    private static boolean mayComeOfThisMachine(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < MOST_FRAMES && cause != null; depth++, cause = cause.getCause()) {
            if (failedToLoad(cause) || (!failsEverywhere(cause) && thrownBySurroundings(cause))) {
                return true;
            }
        }
        return false;
    }

    private static boolean failedToLoad(Throwable thrown) {
        // A static initialiser that fails is judged by what it threw.
        return thrown instanceof ClassNotFoundException
                || thrown instanceof ServiceConfigurationError
                || (thrown instanceof LinkageError
                        && !isWrapper(thrown)
                        && !String.valueOf(thrown.getMessage()).startsWith("Could not initialize"));
    }

    private static boolean failsEverywhere(Throwable thrown) {
        // A text of several lines that is taken for a file's name is found nowhere.
        return ((thrown instanceof IOException || thrown instanceof InvalidPathException)
                        && String.valueOf(thrown.getMessage()).contains("\n"))
                || thrown instanceof StackOverflowError
                || thrown instanceof IndexOutOfBoundsException
                || thrown instanceof ConcurrentModificationException;
    }

    private static boolean thrownBySurroundings(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String type = frame.getClassName();
            if ((type.matches(SURROUNDINGS) && !type.matches(PLAIN_VALUES)) || StudentLoader.isJavaFx(type)) {
                return true;
            }
            if (frame.getModuleName() == null) {
                break;
            }
        }
        return false;
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }

    /** Innermost first. */
    static List<String> studentFrames(StackTraceElement[] frames) {
        String adapter = "arbiter.adapter.Adapter";
        for (int i = 1; i < frames.length; i++) {
            adapter = frames[i].getMethodName().equals("throughAdapter") ? frames[i - 1].getClassName() : adapter;
        }
        List<String> own = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            String type = frame.getClassName();
            if (type.equals(Caller.class.getName())
                    || type.startsWith(Call.Compiled.PREFIX)
                    || own.size() == MOST_FRAMES) {
                break;
            }
            if (frame.getModuleName() == null
                    && !type.startsWith("arbiter.sandbox.")
                    && !type.startsWith("arbiter.api.")
                    && !type.startsWith("arbiter.adapter.")
                    && !type.equals(adapter)
                    && !StudentLoader.isLanguageRuntime(type)) {
                own.add(type + "." + frame.getMethodName()
                        + (frame.getFileName() == null
                                ? ""
                                : "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")"));
            }
        }
        return own;
    }
}
