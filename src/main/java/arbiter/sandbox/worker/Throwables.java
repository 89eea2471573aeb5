package arbiter.sandbox.worker;

import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Describes what a student's code threw, with only the student's own frames. */
final class Throwables {
    private static final int MOST_FRAMES = 8;
    private static final int LONGEST_HEADLINE = 400;

    private Throwables() {}

    static Reply reply(Throwable thrown) {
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
        for (StackTraceElement frame : frames) {
            // Without fonts or native libraries, a dialog fails before it can say that there is no screen.
            if (frame.getClassName().equals("javax.swing.JOptionPane")) {
                return new Reply.Threw("java.awt.HeadlessException", "", studentFrames(frames));
            }
        }
        String message = Objects.toString(cause.getMessage(), "").replace('\n', ' ');
        return new Reply.Threw(
                cause.getClass().getName(),
                message.substring(0, Math.min(message.length(), LONGEST_HEADLINE)),
                studentFrames(frames));
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }

    /** Innermost first. */
    static List<String> studentFrames(StackTraceElement[] frames) {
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
