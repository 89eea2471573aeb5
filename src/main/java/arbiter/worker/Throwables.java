package arbiter.worker;

import java.lang.reflect.InvocationTargetException;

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
            return new Reply(Reply.Kind.NOT_ATTEMPTED, "");
        }
        String headline = cause.getClass().getName() + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
        for (StackTraceElement frame :
                frames) { // Without fonts or native libraries a dialog fails in other ways, before it can say that
            // there is no
            // screen.
            headline = frame.getClassName().equals("javax.swing.JOptionPane") ? "java.awt.HeadlessException" : headline;
        }
        headline = headline.substring(0, Math.min(headline.length(), LONGEST_HEADLINE));
        return new Reply(Reply.Kind.THREW, headline.replace('\n', ' ') + studentFrames(frames));
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }

    /** Each frame after a line break. */
    static String studentFrames(StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder();
        int shown = 0;
        for (StackTraceElement frame : frames) {
            String type = frame.getClassName();
            if (type.equals(Caller.class.getName()) || shown == MOST_FRAMES) {
                break;
            }
            if (frame.getModuleName() == null
                    && !type.startsWith("arbiter.worker.")
                    && !type.startsWith("arbiter.api.")
                    && !StudentLoader.isLanguageRuntime(type)) {
                text.append('\n').append(type).append('.').append(frame.getMethodName());
                if (frame.getFileName() != null) {
                    text.append('(')
                            .append(frame.getFileName())
                            .append(':')
                            .append(frame.getLineNumber())
                            .append(')');
                }
                shown++;
            }
        }
        return text.toString();
    }
}
