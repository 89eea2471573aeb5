package arbiter.assignment.yaml;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.assignment.Requirement;
import arbiter.assignment.generate.DerivedCases;
import arbiter.assignment.generate.Draft;
import arbiter.assignment.generate.StrengthCases;
import arbiter.game.PieceKind;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.mistakes.KnownGame;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A task whose requirements and cases all follow from the rules. */
record DerivedTask(List<Requirement> requirements, List<Case> cases) {
    static final List<String> KINDS =
            Stream.of(DerivedCases.Kind.values()).map(DerivedCases.Kind::word).toList();

    /** The tasks of a rubric that names rules and lists none. */
    static final String USUAL = """
        - {id: init, title: Initialise the game, points: 10, derive: opening}
        - {id: files, title: Load and save, points: 15, derive: files}
        - {id: play, title: Play, points: 75, derive: play}
        """;

    /** What the game's own topics share, beside 8 for each usual requirement of play. */
    private static final double WEIGHT_OF_A_TOPIC = 24;

    private static final double WEIGHT_OF_SEVERAL_TOPICS = 36;

    /** @param weight its share of the task */
    private record Wanted(String id, String title, double weight, List<Topic> topics) {
        Wanted(String id, String title, double weight, Topic... topics) {
            this(id, title, weight, List.of(topics));
        }
    }

    private static final List<Wanted> USUAL_REQUIREMENTS = List.of(
            new Wanted("opening", "The opening position", 6, Topic.SETUP),
            new Wanted("first-turn", "The first turn and status", 2, Topic.FIRST_TURN),
            new Wanted("restart", "Starting again", 2, Topic.NEW_GAME),
            new Wanted("loading", "Loading a board", 4, Topic.BOARD_FILE),
            new Wanted("refusing", "Refusing bad boards", 7, Topic.BAD_BOARD),
            new Wanted("saving", "Saving a board", 4, Topic.SAVE),
            new Wanted("turns", "Turns and refusals", 8, Topic.TURN, Topic.CAPTURE, Topic.GAME),
            new Wanted("move-files", "Move files", 8, Topic.MOVE_FILE),
            new Wanted("ending", "The end of the game", 8, Topic.ENDING),
            new Wanted("targets", "Possible moves", 1, Topic.TARGETS),
            new Wanted("in-check", "Check warning", 1, Topic.IN_CHECK),
            new Wanted("undo", "Undo", 1, Topic.UNDO),
            new Wanted("machine", "The machine plays legally", 2, Topic.MACHINE),
            new Wanted("greedy", "The machine takes what is free, and wins in one", 1, Topic.GREEDY),
            new Wanted("search", "The machine looks two moves ahead", 3, Topic.SEARCH),
            new Wanted("solver", "A solver", 1, MethodRules.SOLVER),
            new Wanted("own-save", "Saving and loading", 2, KeepingRules.OWN_SAVE),
            new Wanted("damaged-save", "Damaged saves", 1, KeepingRules.DAMAGED_SAVE),
            new Wanted("login", "Registering and logging in", 1, KeepingRules.LOGIN),
            new Wanted("user-save", "A save for each user", 1, KeepingRules.USER_SAVE));

    /** @param written the task's own requirements; with none, there is one for each topic that has cases */
    static DerivedTask of(
            DerivedCases.Kind kind,
            List<Requirement> written,
            BigDecimal points,
            Requirement.Curve curve,
            GeneratedCases generated,
            GeneratedCases.Owner owner) {
        List<Topic> listed =
                written.stream().flatMap(wanted -> wanted.topics().stream()).toList();
        List<Topic> houseRules = generated.reference().known().map(KnownGame::houseRules).orElse(List.of()).stream()
                .map(rule -> rule.rule().topic())
                .toList();
        // Several tasks may each derive their part of the rules. A house rule gets a requirement and cases of its own
        // later.
        Predicate<Draft> wanted = draft -> !houseRules.contains(draft.topic())
                && (kind != DerivedCases.Kind.RULES
                        || written.isEmpty()
                        || listed.contains(draft.topic())
                        || listed.contains(ownTopic(draft)));
        List<Case> cases = new ArrayList<>(generated.of(
                kind,
                owner,
                wanted,
                draft -> Stream.concat(Stream.of(ownTopic(draft), draft.topic()), draft.otherTopics().stream())
                        .filter(listed::contains)
                        .findFirst()
                        .orElse(draft.topic())));
        for (Topic step : kind == DerivedCases.Kind.MACHINE
                        && generated.reference().known().isPresent()
                ? StrengthCases.STEPS
                : List.<Topic>of()) {
            cases.addAll(
                    written.size() == 1 || !(written.isEmpty() || listed.contains(step))
                            ? List.of()
                            : generated.ofStrength(step, owner));
        }
        return new DerivedTask(
                written.isEmpty()
                        ? Requirement.sharing(points, requirements(cases, generated.reference(), curve))
                        : written,
                cases);
    }

    /** A requirement may list a single rule by its id. */
    private static Topic ownTopic(Draft draft) {
        return draft.rule()
                .filter(rule -> !CommonRules.contains(rule))
                .map(rule -> new Topic(rule.id()))
                .orElse(draft.topic());
    }

    private static List<Requirement> requirements(List<Case> cases, Reference reference, Requirement.Curve curve) {
        List<PieceKind> kinds =
                reference.rules().map(rules -> rules.pieces().kinds()).orElse(List.of());
        Map<Topic, Map<String, Double>> weights = new LinkedHashMap<>();
        reference
                .rules()
                .map(Rules::rules)
                .orElse(reference.namedRules())
                .forEach(rule -> weights.put(rule.topic(), new HashMap<>()));
        kinds.forEach(kind -> weights.putIfAbsent(new Topic(kind.name()), new HashMap<>()));
        cases.forEach(one -> weights.computeIfAbsent(one.topic(), any -> new HashMap<>())
                .put(one.rule(), one.weight().doubleValue()));
        weights.values().removeIf(Map::isEmpty);
        List<Wanted> usual = USUAL_REQUIREMENTS.stream()
                .filter(wanted -> !Collections.disjoint(wanted.topics(), weights.keySet()))
                .toList();
        usual.forEach(wanted -> wanted.topics().forEach(weights::remove));
        ToDoubleFunction<Map<String, Double>> sum = ofRules ->
                ofRules.values().stream().mapToDouble(weight -> weight).sum();
        double scale = (weights.size() == 1 ? WEIGHT_OF_A_TOPIC : WEIGHT_OF_SEVERAL_TOPICS)
                / weights.values().stream().mapToDouble(sum).sum();
        List<Wanted> all = new ArrayList<>();
        weights.forEach((topic, ofRules) -> {
            boolean piece = kinds.stream().anyMatch(kind -> new Topic(kind.name()).equals(topic));
            all.add(new Wanted(
                    topic.id(),
                    piece
                            ? "The " + topic.id()
                            : StringUtils.capitalize(topic.id().replace('-', ' ')),
                    scale * sum.applyAsDouble(ofRules),
                    topic));
        });
        boolean alone = reference instanceof Reference.Modelled modelled
                && modelled.model().players() == 1;
        usual.forEach(wanted -> all.add(
                alone && wanted.topics().contains(Topic.TURN)
                        ? new Wanted("answers", "What a move returns", 3, wanted.topics())
                        : wanted));
        return all.stream()
                .map(wanted -> new Requirement(
                        wanted.id(),
                        wanted.title(),
                        BigDecimal.valueOf(wanted.weight()),
                        wanted.topics(),
                        wanted.topics().get(0).isStrength() ? StrengthCases.CURVE : curve))
                .toList();
    }
}
