package arbiter.insight;

import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.judge.Finding;
import arbiter.result.Diagnosis;
import arbiter.result.Outcome;
import arbiter.rules.Army;
import arbiter.rules.Geometry;
import arbiter.rules.PieceKind;
import arbiter.rules.Plies;
import arbiter.rules.Position;
import arbiter.rules.Referee;
import arbiter.rules.Rules;
import arbiter.rules.Side;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says what some failures have in common, when no catalogued mistake explains them. It never names a square. */
final class Likeness {
    private record Words(String english, String chinese) {}

    private static final Map<String, Words> TOPICS = Map.ofEntries(
            Map.entry("setup", new Words("starting a new game", "开始新棋局")),
            Map.entry("board-file", new Words("loading a board", "读取棋盘")),
            Map.entry("save", new Words("saving a board", "保存棋盘")),
            Map.entry("move-file", new Words("playing a move file", "执行棋谱文件")),
            Map.entry("turn", new Words("whose turn it is and which squares a move may use", "轮到谁走以及起点、终点的检查")),
            Map.entry("capture", new Words("moving onto an occupied square", "走到有棋子的位置")),
            Map.entry("ending", new Words("the end of the game", "棋局的结束")),
            Map.entry("targets", new Words("targets()", "targets()")),
            Map.entry("check", new Words("check", "将军")),
            Map.entry("undo", new Words("undo()", "undo()")),
            Map.entry("machine", new Words("chooseMove()", "chooseMove()")));

    private Likeness() {}

    static Diagnosis describe(String topic, List<Symptom> group, List<String> caseIds) {
        Optional<PieceKind> piece = group.get(0).rules().stream()
                .flatMap(rules -> rules.army().kinds().stream())
                .filter(kind -> kind.name().equals(topic))
                .findFirst();
        Words subject = piece.map(kind -> new Words("your " + kind.name(), "你的" + kind.chineseName()))
                .orElse(TOPICS.getOrDefault(topic, new Words("'" + topic + "'", "“" + topic + "”")));
        List<Words> shared = Stream.<Function<Symptom, Optional<Words>>>of(
                        Likeness::how,
                        symptom -> piece.isPresent() ? Optional.empty() : moved(symptom),
                        Likeness::colour,
                        Likeness::direction,
                        Likeness::target,
                        Likeness::way)
                .flatMap(feature -> common(group, feature).stream())
                .toList();
        String english = "Look at " + subject.english() + "."
                + (shared.isEmpty()
                        ? ""
                        : " In every failure "
                                + shared.stream().map(Words::english).collect(joining("; ")) + ".");
        String chinese = "请检查" + subject.chinese() + "。"
                + (shared.isEmpty()
                        ? ""
                        : "这些失败的共同点：" + shared.stream().map(Words::chinese).collect(joining("；")) + "。");
        return new Diagnosis(topic, "", english, chinese, caseIds, null);
    }

    private static Optional<Words> common(List<Symptom> group, Function<Symptom, Optional<Words>> feature) {
        List<Optional<Words>> values = group.stream().map(feature).distinct().toList();
        return values.size() == 1 ? values.get(0) : Optional.empty();
    }

    private static Optional<Words> how(Symptom symptom) {
        Finding found = symptom.finding();
        if (found.outcome() == Outcome.TIMED_OUT) {
            return Optional.of(new Words("the time runs out", "运行超时"));
        }
        if (found.deviation().isEmpty()) {
            return found.outcome() == Outcome.CRASHED
                    ? Optional.of(new Words("the program stops", "程序中止"))
                    : Optional.empty();
        }
        Script.Deviation wrong = found.deviation().get();
        boolean toRefuse = wrong.expected() instanceof Expectation.Refusal;
        String thrown = wrong.actual().text().split("[:\n]", 2)[0].replaceAll(".*\\.", "");
        return Optional.ofNullable(
                switch (wrong.actual().kind()) {
                    case THREW -> new Words("the program throws " + thrown, "程序抛出 " + thrown);
                    case NOT_ATTEMPTED -> new Words("the method is not written yet", "方法还没有写");
                    case MISSING -> new Words("a class or method is missing", "缺少类或方法");
                    case REFUSED ->
                        toRefuse
                                ? new Words("the error's name or line is wrong", "错误的名称或行号不对")
                                : new Words("something valid is refused", "拒绝了合法的输入");
                    case RETURNED -> toRefuse ? new Words("something invalid is accepted", "接受了不合法的输入") : null;
                });
    }

    private static Optional<Words> moved(Symptom symptom) {
        return symptom.piece().map(kind -> new Words("the piece is a " + kind.name(), "棋子是" + kind.chineseName()));
    }

    private static Optional<Side> side(Symptom symptom) {
        return symptom.move()
                .filter(move -> symptom.piece().isPresent())
                .map(move -> symptom.rules().orElseThrow().army().owner(symptom.before(move.from())));
    }

    private static Optional<Words> colour(Symptom symptom) {
        return side(symptom).map(side -> {
            Army army = symptom.rules().orElseThrow().army();
            return new Words("the piece is " + army.sideName(side) + "'s", "棋子是" + army.chineseSideName(side) + "的");
        });
    }

    /** The cells of a move that stays on the board, and moves. */
    private static Optional<int[]> cells(Symptom symptom) {
        return symptom.move()
                .map(move -> Stream.of(move.from(), move.to())
                        .mapToInt(symptom.rules().orElseThrow().geometry()::cell)
                        .toArray())
                .filter(cells -> cells[0] != Geometry.OFF && cells[1] != Geometry.OFF && cells[0] != cells[1]);
    }

    private static Optional<Words> direction(Symptom symptom) {
        return side(symptom)
                .flatMap(side -> cells(symptom).map(cells -> {
                    Geometry board = symptom.rules().orElseThrow().geometry();
                    int forward = (board.y(cells[1]) - board.y(cells[0])) * side.forward();
                    return forward == 0
                            ? new Words("it moves sideways", "横走")
                            : forward > 0
                                    ? new Words("it moves forwards", "向前走")
                                    : new Words("it moves backwards", "向后走");
                }));
    }

    private static Optional<Words> target(Symptom symptom) {
        return cells(symptom)
                .flatMap(cells -> symptom.move())
                .map(move -> symptom.before(move.to()) == Position.EMPTY
                        ? new Words("the target is empty", "终点没有棋子")
                        : new Words("the target holds a piece", "终点有棋子"));
    }

    /** Blocked means that the piece could make the move on an empty board and cannot on this one. */
    private static Optional<Words> way(Symptom symptom) {
        boolean toRefuse = symptom.finding()
                .deviation()
                .filter(wrong -> wrong.expected() instanceof Expectation.Refusal)
                .isPresent();
        return side(symptom)
                .filter(side -> toRefuse)
                .flatMap(side -> cells(symptom).filter(cells -> {
                    Rules rules = symptom.rules().orElseThrow();
                    Move move = symptom.move().orElseThrow();
                    Position bare = Position.of(".".repeat(rules.geometry().size()), side)
                            .with(cells[0], symptom.before(move.from()));
                    return symptom.before(move.to()) == Position.EMPTY
                            && rules.army().kinds().stream()
                                    .anyMatch(kind -> kind.name().equals(symptom.topic()))
                            && new Referee(rules).patterns(bare).contains(Plies.of(cells[0], cells[1], Position.EMPTY));
                }))
                .map(cells -> new Words("another piece blocks the way", "路上有棋子阻挡"));
    }
}
