package arbiter.diagnosis;

import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.chesslike.ChessLike;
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

    private static final Range OF_A_PIECE = new Range(1, 3);
    private static final Map<Topic, Range> BY_TOPIC = Map.of(
            Topic.SETUP,
            new Range(0, 6),
            Topic.ENDING,
            new Range(0, 8),
            Topic.MOVE_FILE,
            new Range(0, 8),
            Topic.SAVE,
            new Range(0, 4),
            Topic.BOARD_FILE,
            new Range(0, 26));

    /** A rubric with requirements has set its own prices, so there a mistake need only stay within one of them. */
    Optional<String> broken(Topic topic, BigDecimal cost, List<TaskScore> tasks) {
        if (!assignment.requirements().isEmpty()) {
            List<TaskScore.Earned> charged = tasks.stream()
                    .flatMap(TaskScore::leaves)
                    .flatMap(task -> task.requirements().stream())
                    .filter(one -> one.score() != null && one.score().compareTo(one.max()) < 0)
                    .toList();
            BigDecimal most = charged.stream().map(TaskScore.Earned::max).reduce(BigDecimal.ZERO, BigDecimal::max);
            // A load that does nothing also refuses nothing.
            return Optional.of("it is charged to "
                            + charged.stream().map(TaskScore.Earned::id).collect(joining(", ")))
                    .filter(any -> !charged.isEmpty() && cost.compareTo(most) > 0 && !topic.equals(Topic.BOARD_FILE));
        }
        boolean ofAPiece = rules instanceof ChessLike
                && rules.pieces().kinds().stream().anyMatch(kind -> topic.equals(new Topic(kind.name())));
        return Optional.ofNullable(ofAPiece ? OF_A_PIECE : BY_TOPIC.get(topic))
                .filter(range -> cost.compareTo(points(range.least())) < 0 || cost.compareTo(points(range.most())) > 0)
                .map(range -> "a teacher would take off " + Text.number(points(range.least())) + " to "
                        + Text.number(points(range.most())));
    }

    private BigDecimal points(int percent) {
        return assignment.max().multiply(BigDecimal.valueOf(percent)).movePointLeft(2);
    }
}
