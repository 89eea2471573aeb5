package arbiter.submission.intake;

import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;

/** What intake has to say of one submission. */
final class Remarks {
    private final List<Message> notes = new ArrayList<>();
    private final List<Message> doubts = new ArrayList<>();
    private final List<Message> leftOut = new ArrayList<>();
    private Message compilerErrors = Message.none();

    /** @param doubtful whether the student may have meant the other, so that the instructor should look */
    void choice(Message note, boolean doubtful) {
        notes.add(note);
        if (doubtful) {
            doubts.add(note);
        }
    }

    /** Something that could not be read, and that may be why the rest cannot be graded. */
    void leftOut(Message note) {
        notes.add(note);
        leftOut.add(note);
    }

    /** The errors of the files that were left out so that the rest would compile. */
    void compilerErrors(Message errors) {
        compilerErrors = errors;
        notes.add(Message.of("intake.partlyCompiled", errors));
    }

    Message compilerErrors() {
        return compilerErrors;
    }

    List<Message> notes() {
        return notes;
    }

    List<Message> doubts() {
        return doubts;
    }

    List<Message> leftOut() {
        return leftOut;
    }
}
