package arbiter.intake;

import java.util.ArrayList;
import java.util.List;

/** What intake has to say of one submission. */
final class Remarks {
    private final List<String> notes = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    /** @param doubtful whether the student may have meant the other, so that the instructor should look */
    void choice(String note, boolean doubtful) {
        notes.add(note);
        if (doubtful) {
            doubts.add(note);
        }
    }

    /** Something that could not be read, and that may be why the rest cannot be graded. */
    void leftOut(String note) {
        notes.add(note);
        leftOut.add(note);
    }

    List<String> notes() {
        return notes;
    }

    List<String> doubts() {
        return doubts;
    }

    List<String> leftOut() {
        return leftOut;
    }
}
