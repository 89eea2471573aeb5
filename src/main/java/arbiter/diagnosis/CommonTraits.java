package arbiter.diagnosis;

import arbiter.api.Move;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Diagnosis;
import arbiter.grading.score.Outcome;
import arbiter.io.Language;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call.Op;
import arbiter.sandbox.protocol.Reply;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what some failures have in common, when no catalogued mistake explains them. It never names a square. */
final class CommonTraits {
    private static final Set<String> TOPICS = Set.of(
            "setup",
            "board-file",
            "save",
            "move-file",
            "turn",
            "capture",
            "ending",
            "targets",
            "check",
            "undo",
            "machine");

    private static final int MOST_RULES = 3;
    private static final Message CHANGED_BY_REFUSAL = Message.of("trait.changedByRefusal");

    private CommonTraits() {}

    static Diagnosis describe(String topic, List<Symptom> group, List<String> caseIds) {
        if (topic.equals("board-file") && common(group, CommonTraits::how).equals(Optional.of(CHANGED_BY_REFUSAL))) {
            return Diagnosis.of(Diagnosis.Kind.MISTAKE, topic, "", Message.of("mistake.refused-load-resets"), caseIds);
        }
        Optional<PieceKind> piece = group.get(0).rules().stream()
                .flatMap(rules -> rules.pieces().kinds().stream())
                .filter(kind -> kind.name().equals(topic))
                .findFirst();
        Message subject = piece.map(kind -> Message.of("trait.yourPiece", kind.title()))
                .orElse(TOPICS.contains(topic) ? Message.of("topic." + topic) : Message.of("trait.otherTopic", topic));
        // What the moves of one rule's cases happen to be like says nothing of the fault.
        boolean varied = group.stream()
                        .map(symptom -> symptom.finding().of())
                        .map(one -> one.generated() ? one.id() : one.rule())
                        .distinct()
                        .count()
                > 1;
        Stream<Message> ofMoves = Stream.<Function<Symptom, Optional<Message>>>of(
                        symptom -> piece.isPresent() ? Optional.empty() : moved(symptom),
                        CommonTraits::colour,
                        CommonTraits::direction,
                        CommonTraits::target,
                        CommonTraits::way)
                .filter(any -> varied)
                .flatMap(trait -> common(group, trait).stream());
        List<Message> shared = Stream.concat(
                        common(group, CommonTraits::how).or(() -> common(group, CommonTraits::threw)).stream(), ofMoves)
                .toList();
        return Diagnosis.of(
                group.stream().allMatch(symptom -> symptom.finding().outcome() != Outcome.FAILED)
                        ? Diagnosis.Kind.CRASH
                        : Diagnosis.Kind.UNEXPLAINED,
                topic,
                "",
                shared.isEmpty()
                        ? Message.of("trait.look", subject)
                        : Message.of("trait.lookShared", subject, Message.join("clauses", shared)),
                caseIds);
    }

    /** Adds to a mere description the written rules that its own failures break. */
    static Diagnosis withBrokenRules(Diagnosis diagnosis, List<Symptom> failures) {
        if (!(diagnosis.text() instanceof Message.Keyed text && text.key().startsWith("trait.look"))) {
            return diagnosis;
        }
        List<Message> rules = failures.stream()
                .filter(symptom ->
                        diagnosis.cases().contains(symptom.finding().of().id())
                                && symptom.topic().equals(diagnosis.topic()))
                .map(symptom -> symptom.finding().of())
                .filter(one -> !one.generated() && !one.title().equals(one.id()))
                .collect(Collectors.groupingBy(Case::rule, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .limit(MOST_RULES)
                .map(alike -> Message.of("trait.rule", Language.translated(title(alike))))
                .toList();
        return rules.isEmpty()
                ? diagnosis
                : diagnosis.saying(Message.join(
                        "sentences", List.of(text, Message.of("trait.breaks", Message.join("list", rules)))));
    }

    /** The side is named only where one side alone fails. */
    private static String title(List<Case> alike) {
        Case first = alike.get(0);
        return first.title().startsWith(first.rule())
                        && !alike.stream().allMatch(one -> one.title().equals(first.title()))
                ? first.rule()
                : first.title();
    }

    private static Optional<Message> threw(Symptom symptom) {
        return symptom.finding()
                .deviation()
                .filter(wrong -> wrong.actual() instanceof Reply.Threw)
                .map(any -> Message.of("trait.throwsSomething"));
    }

    private static Optional<Message> common(List<Symptom> group, Function<Symptom, Optional<Message>> trait) {
        List<Optional<Message>> values = group.stream().map(trait).distinct().toList();
        return values.size() == 1 ? values.get(0) : Optional.empty();
    }

    static Optional<Message> how(Symptom symptom) {
        Finding found = symptom.finding();
        Script.Deviation wrong = found.deviation().orElse(null);
        if (wrong == null) {
            return Optional.ofNullable(
                    switch (found.outcome()) {
                        case TIMED_OUT -> Message.of("trait.timesOut");
                        case CRASHED -> Message.of("trait.stops");
                        default -> null;
                    });
        }
        Reply reply = wrong.actual();
        if (reply instanceof Reply.Threw threw) {
            /* A class of the program's own could carry a hidden board in its name. */
            return Optional.of(
                    found.of().hidden()
                                    && ClassLoader.getPlatformClassLoader()
                                                    .getResource(threw.type().replace('.', '/') + ".class")
                                            == null
                            ? Message.of("trait.stops")
                            : Message.of("trait.throws", threw.type().replaceAll(".*\\.", "")));
        }
        if (Reply.endsCase(reply)) {
            return Optional.of(Message.of(reply instanceof Reply.Missing ? "trait.missing" : "trait.unwritten"));
        }
        if (wrong.expected() instanceof Expectation.Refusal refusal) {
            return Optional.of(Message.of(
                    !(reply instanceof Reply.Refused refused)
                            ? "trait.accepts"
                            : refusal.errors().isEmpty() || refusal.errors().contains(refused.error())
                                    ? "trait.wrongLine"
                                    : "trait.wrongError"));
        }
        return reply instanceof Reply.Refused ? Optional.of(Message.of("trait.refuses")) : wrongValue(symptom, wrong);
    }

    private static Optional<Message> wrongValue(Symptom symptom, Script.Deviation wrong) {
        if (wrong.actual() instanceof Reply.Skipped) {
            return Optional.of(Message.of("trait.wrongSkipped"));
        }
        if (symptom.op().isEmpty() || symptom.op().get() == Op.START) {
            return Optional.empty();
        }
        if (wrong.actual() instanceof Reply.Letters) {
            return Optional.of(symptom.afterRefusal() ? CHANGED_BY_REFUSAL : Message.of("trait.wrongBoard"));
        }
        if (wrong.actual() instanceof Reply.Standing given
                && wrong.expected() instanceof Expectation.Exactly exactly
                && exactly.reply() instanceof Reply.Standing right) {
            boolean goesOn = Colour.isToMove(right.status());
            return Optional.of(Message.of(
                    Colour.isToMove(given.status())
                            ? (goesOn ? "trait.wrongTurn" : "trait.notOver")
                            : (goesOn ? "trait.over" : "trait.wrongResult")));
        }
        return Optional.empty();
    }

    private static Optional<Message> moved(Symptom symptom) {
        return symptom.piece()
                .filter(any -> !symptom.rules().orElseThrow().places())
                .map(kind -> Message.of("trait.piece", kind.title()));
    }

    private static Optional<Side> side(Symptom symptom) {
        return symptom.move()
                .map(move -> symptom.before(move.from()))
                .filter(piece -> piece != Position.EMPTY
                        && !symptom.rules().orElseThrow().places())
                .map(piece -> symptom.rules().orElseThrow().pieces().owner(piece));
    }

    private static Optional<Message> colour(Symptom symptom) {
        return side(symptom)
                .map(side -> Message.of(
                        "trait.colour",
                        symptom.rules().orElseThrow().pieces().colour(side).title()));
    }

    /** A move that stays on the board, and moves. */
    private static Optional<Move> travel(Symptom symptom) {
        return symptom.move()
                .filter(move -> Stream.of(move.from(), move.to())
                                .allMatch(symptom.rules().orElseThrow().board()::contains)
                        && !move.from().equals(move.to()));
    }

    private static Optional<Message> direction(Symptom symptom) {
        return side(symptom)
                .flatMap(side -> travel(symptom).map(move -> {
                    Board board = symptom.rules().orElseThrow().board();
                    int forward = (board.y(board.cell(move.to())) - board.y(board.cell(move.from()))) * side.forward();
                    return Message.of(
                            forward == 0 ? "trait.sideways" : forward > 0 ? "trait.forwards" : "trait.backwards");
                }));
    }

    private static Optional<Message> target(Symptom symptom) {
        return travel(symptom)
                .map(move ->
                        Message.of(symptom.before(move.to()) == Position.EMPTY ? "trait.toEmpty" : "trait.toPiece"));
    }

    /** Blocked means that the piece could make the move on an empty board and cannot on this one. */
    private static Optional<Message> way(Symptom symptom) {
        boolean toRefuse = symptom.finding()
                .deviation()
                .filter(wrong -> wrong.expected() instanceof Expectation.Refusal)
                .isPresent();
        return side(symptom)
                .filter(side -> toRefuse)
                .flatMap(side -> travel(symptom)
                        .filter(move -> symptom.before(move.to()) == Position.EMPTY
                                && symptom.rules().orElseThrow() instanceof ChessLike rules
                                && rules.pieces().kinds().stream()
                                        .anyMatch(kind -> kind.name().equals(symptom.topic()))
                                && rules.patterns(Position.empty(rules.board(), side)
                                                .with(move.from(), symptom.before(move.from())))
                                        .contains(Plies.of(
                                                rules.board().cell(move.from()),
                                                rules.board().cell(move.to()),
                                                Position.EMPTY))))
                .map(move -> Message.of("trait.blocked"));
    }
}
