package arbiter.diagnosis.locate;

import arbiter.assignment.Script;
import arbiter.game.rulebook.KeepingRules;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Something that the faulty line of one failure is likely to mention.
 *
 * @param weight as those of {@link LineRanking}, and fitted on the games with an adapter
 */
record Clue(Pattern text, double weight) {
    private static final Pattern CONSTANT = Pattern.compile("\\b[A-Z_]{3,}\\b");
    private static final Clue NAMES_A_FILE =
            new Clue(Pattern.compile("\\.resolve\\(|new File\\(|Paths?\\.(of|get)\\("), 1.3);
    /** Not fitted: see {@link WrongUndo}. */
    private static final Clue STORES_A_COPY = new Clue(Pattern.compile("\\.(push|add|clone|copyOf)\\w*\\(|[cC]opy"), 4);

    private static final double FOR_THE_FACT = 0.9;
    private static final double FOR_ITS_VALUE = 2;

    static List<Clue> of(Diagnosis diagnosis, Finding failure) {
        List<Clue> clues = new ArrayList<>();
        if (diagnosis.topic().equals(KeepingRules.USER_SAVE.id())) {
            clues.add(NAMES_A_FILE);
        }
        Script script = failure.of().script().orElseThrow();
        if (WrongUndo.in(failure).isPresent()) {
            clues.add(STORES_A_COPY);
        }
        if (script.calls().get(failure.step()) instanceof Call.Act look && look.op() == Call.Op.STATUS) {
            clues.add(new Clue(
                    Pattern.compile(Pattern.quote(Call.method(look)), Pattern.CASE_INSENSITIVE), FOR_THE_FACT));
            List<String> values = failure.deviation().stream()
                    .flatMap(wrong -> CONSTANT.matcher(
                                    wrong.expected().describe().english() + " " + wrong.actual())
                            .results())
                    .map(value -> "\\b" + value.group() + "\\b")
                    .toList();
            if (!values.isEmpty()) {
                clues.add(new Clue(Pattern.compile(String.join("|", values)), FOR_ITS_VALUE));
            }
        }
        return clues;
    }

    double in(String code) {
        return text.matcher(code).find() ? weight : 0;
    }
}
