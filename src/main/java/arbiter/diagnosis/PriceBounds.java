package arbiter.diagnosis;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.assignment.Requirement;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.Mistake;
import arbiter.grading.score.TaskScore;
import arbiter.io.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a teacher would take off for a mistake. */
record PriceBounds(Assignment assignment, Rules rules) {
    /** Of every hundred points. */
    private record Range(int least, int most) {}

    private static final Map<String, Range> BY_ID = Map.of(
            "never-ends",
            new Range(4, 5),
            "play-not-written",
            new Range(5, 5),
            "save-not-written",
            new Range(4, 4),
            "load-does-nothing",
            new Range(0, 26),
            "last-mover-backwards",
            new Range(0, 4),
            "load-ignores-turn",
            new Range(0, 4));

    /** A rubric with requirements has set its own prices, so there a mistake need only stay within one of them. */
    Optional<String> broken(Mistake mistake, BigDecimal cost, List<TaskScore> tasks) {
        if (!assignment.requirements().isEmpty()) {
            List<TaskScore.Earned> charged = tasks.stream()
                    .flatMap(TaskScore::leaves)
                    .flatMap(task -> task.requirements().stream())
                    .filter(one -> one.score() != null && one.score().compareTo(one.max()) < 0)
                    .toList();
            BigDecimal most = (ofAPiece(mistake)
                            ? assignment.requirements().stream()
                                    .filter(own -> own.topics().contains(mistake.topic()))
                                    .map(Requirement::points)
                            : charged.stream().map(TaskScore.Earned::max))
                    .reduce(BigDecimal.ZERO, BigDecimal::max);
            return Optional.of("it is charged to "
                            + charged.stream().map(TaskScore.Earned::id).collect(joining(", ")))
                    .filter(any -> !charged.isEmpty()
                            && cost.compareTo(most) > 0
                            && !mistake.id().equals("load-does-nothing"));
        }
        return range(mistake)
                .filter(range -> cost.compareTo(points(range.least())) < 0 || cost.compareTo(points(range.most())) > 0)
                .map(range -> "a teacher would take off " + Text.number(points(range.least())) + " to "
                        + Text.number(points(range.most())));
    }

    private BigDecimal points(int percent) {
        return assignment.max().multiply(BigDecimal.valueOf(percent)).movePointLeft(2);
    }

    private Optional<Range> range(Mistake mistake) {
        if (rules instanceof ChessLike && ofAPiece(mistake)) {
            return Optional.of(new Range(1, 3));
        }
        return mistake.topic().equals("setup")
                ? Optional.of(new Range(0, mistake.id().endsWith("-starts") ? 4 : 6))
                : Optional.ofNullable(BY_ID.get(mistake.id()));
    }

    private boolean ofAPiece(Mistake mistake) {
        return rules.pieces().kinds().stream().anyMatch(kind -> kind.name().equals(mistake.topic()));
    }
}
