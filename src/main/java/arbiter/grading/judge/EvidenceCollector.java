package arbiter.grading.judge;

import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.SkippedMove;
import arbiter.assignment.Expectation;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.FileFormat;
import arbiter.game.model.Grid;
import arbiter.grading.score.Evidence;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Gathers what a student needs to see of a failed script. */
record EvidenceCollector(Script script, List<Reply> replies) {
    private static final int MOST_EARLIER_CALLS = 10;
    private static final int LONGEST_BOARD = 4000;

    Evidence of(Failure failure) {
        int step = failure.step();
        int action = script.actionAt(step);
        Call call = script.calls().get(action);
        List<Evidence.Exhibit> exhibits = new ArrayList<>();
        List<String> frames = failure instanceof Failure.Stopped stopped
                ? stopped.stop().frames()
                : replies.get(step) instanceof Reply.Threw threw ? threw.frames() : List.of();
        exhibits.add(new Evidence.Frames(frames));
        exhibits.add(
                call instanceof Call.Load load
                        ? new Evidence.Input(load.text(), faultyLine(load.text()))
                        : call instanceof Call.Play play
                                ? new Evidence.Input(play.text(), faultyStep(play.text(), action))
                                : new Evidence.Input(
                                        call instanceof Call.Act act && act.op() == Call.Op.LOAD
                                                ? act.action().text(0)
                                                : "",
                                        0));
        if (call.op() != Call.Op.LOAD && call.op() != Call.Op.SAVE) {
            exhibits.add(new Evidence.Before(
                    script.steps().get(action).before(),
                    call instanceof Call.MakeMove make ? Optional.of(make.move()) : Optional.empty()));
        }
        int look = script.calls().get(step).op() == Call.Op.BOARD ? step : action + 1;
        if (look < Math.min(replies.size(), script.steps().size())) {
            boards(Expectation.given(script.steps().get(look).expected(), replies, look), replies.get(look))
                    .ifPresent(exhibits::add);
        }
        if (step < replies.size()
                && script.steps().get(step).expected() instanceof Expectation.Saved expected
                && replies.get(step) instanceof Reply.Saved actual) {
            exhibits.add(new Evidence.Texts(expected.text(), StringUtils.abbreviate(actual.text(), 1000)));
        }
        return new Evidence(earlier(action), script.code(action), exhibits);
    }

    private static Optional<Evidence.Boards> boards(Expectation expected, Reply reply) {
        String right = expected instanceof Expectation.WholeBoard board
                ? board.letters()
                : expected instanceof Expectation.Shows grid
                        ? grid.board()
                        : expected instanceof Expectation.Sound sound && !sound.metBy(reply) ? sound.earlier() : "";
        String shown = Expectation.Shows.text(reply);
        // A model's boards may differ in size.
        return right.isEmpty()
                        || shown.isEmpty()
                        || (reply instanceof Reply.Letters && shown.length() != right.length())
                ? Optional.empty()
                : Optional.of(new Evidence.Boards(
                        right,
                        reply instanceof Reply.Letters
                                ? shown
                                : Grid.parse(StringUtils.left(shown, LONGEST_BOARD))
                                        .text()));
    }

    private String earlier(int action) {
        List<String> calls = new ArrayList<>();
        boolean keeps = script.keeps();
        boolean amongMoves = false;
        for (int step = script.startOf(action); step < action; step++) {
            Call call = script.calls().get(step);
            if (!call.op().looks() && !(call instanceof Call.Adapt)) {
                // The moves between saves and logins would crowd those out.
                boolean filler = keeps && List.of(Call.Op.MOVE, Call.Op.ACT).contains(call.op());
                if (!filler) {
                    calls.add(script.code(step) + outcome(step));
                } else if (!amongMoves) {
                    calls.add("[moves]");
                }
                amongMoves = filler;
            }
        }
        int skipped = Math.max(0, calls.size() - MOST_EARLIER_CALLS);
        return (skipped > 0 ? "... " : "") + String.join(", ", calls.subList(skipped, calls.size()));
    }

    /** A reader takes a call to have worked, unless it is marked. */
    private String outcome(int step) {
        Reply reply = step < replies.size() ? replies.get(step) : Reply.DONE;
        if (reply instanceof Reply.Refused) {
            return " [refused]";
        }
        return List.of(new Reply.Flag(false), new Reply.Printed(List.of("false")))
                        .contains(reply)
                ? " [false]"
                : "";
    }

    /** The line at which the rules refuse a board. */
    private int faultyLine(String board) {
        try {
            if (script.reference() instanceof Reference.Ruled ruled) {
                ruled.game().rules().files().read(board);
            }
            return 0;
        } catch (InvalidBoardException refused) {
            return refused.line();
        }
    }

    /** The line of the first step that only one of the program and the rules skipped. */
    private int faultyStep(String moveFile, int action) {
        if (!(script.reference() instanceof Reference.Ruled ruled
                && action < replies.size()
                && replies.get(action) instanceof Reply.Skipped theirs
                && script.steps().get(action).expected() instanceof Expectation.Skips skips)) {
            return 0;
        }
        try {
            List<FileFormat.Line> steps = ruled.game().rules().files().steps(moveFile);
            List<Integer> given = theirs.steps().stream().map(SkippedMove::step).toList();
            List<Integer> wanted =
                    skips.skips().stream().map(Expectation.Skip::step).toList();
            return IntStream.rangeClosed(1, steps.size())
                    .filter(step -> given.contains(step) != wanted.contains(step))
                    // As many skips, at other numbers, are likely to be the right ones miscounted.
                    .filter(step -> given.size() != wanted.size() || wanted.contains(step))
                    .map(step -> steps.get(step - 1).number())
                    .findFirst()
                    .orElse(0);
        } catch (InvalidMoveFileException noSteps) {
            return 0;
        }
    }
}
