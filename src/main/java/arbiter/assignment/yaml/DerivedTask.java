package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Requirement;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.PieceKind;
import arbiter.game.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A task whose requirements and cases all follow from the rules. */
record DerivedTask(List<Requirement> requirements, List<Case> cases) {
    static final List<String> KINDS = List.of("opening", "files", "play", "targets", "check", "undo", "machine");

    /** The tasks of a rubric that names rules and lists none. */
    static final String USUAL = """
        - {id: init, title: Initialise the game, points: 10, derive: opening}
        - {id: files, title: Load and save, points: 15, derive: files}
        - {id: play, title: Play, points: 75, derive: play}
        """;

    /** @param weight its share of the task */
    private record Wanted(String id, String title, double weight, List<String> topics) {
        Wanted(String id, String title, double weight) {
            this(id, title, weight, List.of(id));
        }
    }

    /** A requirement for which the game gives no case is left out. */
    static DerivedTask of(
            String kind,
            BigDecimal points,
            Requirement.Curve curve,
            GeneratedCases generated,
            GeneratedCases.Owner owner) {
        List<Requirement> requirements = new ArrayList<>();
        List<Case> cases = new ArrayList<>();
        for (Wanted wanted : wanted(kind, generated.game().rules())) {
            String topic = wanted.topics().get(0);
            List<Case> own = generated.of(topic, owner);
            if (!own.isEmpty()) {
                cases.addAll(own);
                requirements.add(new Requirement(
                        wanted.id(),
                        wanted.title(),
                        BigDecimal.valueOf(wanted.weight()),
                        wanted.topics(),
                        StrengthCases.STEPS.contains(topic) ? StrengthCases.CURVE : curve));
            }
        }
        return new DerivedTask(Requirement.sharing(points, requirements), cases);
    }

    private static List<Wanted> wanted(String kind, Rules rules) {
        List<PieceKind> pieces = rules.pieces().kinds();
        return switch (kind) {
            case "opening" ->
                List.of(
                        new Wanted("opening", "The opening position", 6, List.of("setup")),
                        new Wanted("first-turn", "The first turn and status", 2),
                        new Wanted("restart", "Starting again", 2, List.of("new-game")));
            case "files" ->
                List.of(
                        new Wanted("loading", "Loading a board", 4, List.of("board-file")),
                        new Wanted("refusing", "Refusing bad boards", 7, List.of("bad-board")),
                        new Wanted("saving", "Saving a board", 4, List.of("save")));
            case "play" ->
                Stream.concat(
                                pieces.stream()
                                        .map(piece -> new Wanted(
                                                piece.name(),
                                                "The " + piece.name(),
                                                (pieces.size() == 1 ? 24.0 : 36.0) / pieces.size())),
                                Stream.of(
                                        new Wanted(
                                                "turns", "Turns and refusals", 8, List.of("turn", "capture", "game")),
                                        new Wanted("move-files", "Move files", 8, List.of("move-file")),
                                        new Wanted("ending", "The end of the game", 8)))
                        .toList();
            case "targets" -> List.of(new Wanted(kind, "Possible moves", 1));
            case "check" -> rules.hasCheck() ? List.of(new Wanted("in-check", "Check warning", 1)) : List.of();
            case "undo" -> List.of(new Wanted(kind, "Undo", 1));
            default ->
                List.of(
                        new Wanted(kind, "The machine plays legally", 2),
                        new Wanted("greedy", "The machine takes what is free, and wins in one", 1),
                        new Wanted("search", "The machine looks two moves ahead", 3));
        };
    }
}
