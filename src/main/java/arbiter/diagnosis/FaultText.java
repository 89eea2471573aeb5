package arbiter.diagnosis;

import arbiter.assignment.Case;
import arbiter.diagnosis.locate.WrongUndo;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.mistakes.Mistake;
import arbiter.game.model.MethodRules;
import arbiter.game.rulebook.Trait;
import arbiter.grading.ledger.Circumstances;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Observation;
import arbiter.grading.ledger.Observation.Symptom;
import arbiter.grading.ledger.Scope;
import arbiter.grading.score.Diagnosis;
import arbiter.io.Language;
import arbiter.io.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Says which rule a program breaks, how, and when. It gives no hidden case away. */
final class FaultText {
    private static final int LONGEST_CELL = 12;

    /** A knight's move has it too. */
    private static final Trait PASSES_NOTHING = new Trait(Trait.Kind.DISTANCE, "one");

    private FaultText() {}

    /**
     * @param unstarted says that the fault is only part of something that is not begun
     * @param misleading whether the program has another fault that could mislead its search
     * @param ownCasesPass whether the rule has cases that were made for it, and they all pass
     */
    static Diagnosis of(
            Fault fault,
            Optional<Mistake> known,
            Optional<Message> unstarted,
            boolean misleading,
            boolean ownCasesPass,
            List<String> cases) {
        Rule rule = fault.rule();

        Set<Symptom> symptoms =
                fault.failures().stream().map(Observation::symptom).collect(Collectors.toCollection(TreeSet::new));
        Diagnosis.Kind kind = fault.isUnwritten()
                ? Diagnosis.Kind.NOT_WRITTEN
                : Set.of(Symptom.CRASHES, Symptom.HANGS).containsAll(symptoms)
                        ? Diagnosis.Kind.CRASH
                        : Diagnosis.Kind.MISTAKE;
        if (rule.topic().isStrength() && kind != Diagnosis.Kind.NOT_WRITTEN && !symptoms.contains(Symptom.CRASHES)) {
            String step = kind == Diagnosis.Kind.CRASH ? "slow" : rule.id();
            List<Message> sentences = new ArrayList<>(List.of(Message.of("strength." + step)));
            sentences.addAll(tally(fault));
            if (misleading) {
                sentences.add(Message.of("strength.misled"));
            }
            return Diagnosis.of(
                    kind, Topic.MACHINE, "machine-" + step, rule.id(), Message.join("sentences", sentences), cases);
        }
        if (kind == Diagnosis.Kind.CRASH && ownCasesPass && known.isEmpty()) {
            // A crash that the rule's own cases never meet has nothing to do with that rule.
            return Diagnosis.of(kind, published(rule.topic()), "", null, Message.join("sentences", ways(fault)), cases);
        }
        Message text = known.filter(mistake -> !mistake.id().equals(rule.id()))
                .map(Mistake::text)
                .or(() -> unstarted)
                .orElseGet(() -> described(fault, cases));
        return Diagnosis.of(
                kind, published(rule.topic()), known.map(Mistake::id).orElse(""), rule.id(), text, cases);
    }

    /** How a machine player fared in each kind of position, and the side that it plays badly for, if there is only one. */
    private static List<Message> tally(Fault fault) {
        List<Observation> solved = fault.successesLike(fault.failures().get(0));
        List<Message> sentences = new ArrayList<>();
        for (String kind : fault.failures().stream()
                .filter(Observation::isAsWritten)
                .map(Observation::title)
                .distinct()
                .toList()) {
            long right = positions(solved, kind);
            sentences.add(Message.of(
                    "strength.solved", Language.translated(kind), right, right + positions(fault.failures(), kind)));
        }
        fault.circumstances()
                .filter(when ->
                        when.fit() == Circumstances.Fit.EXACT && when.scopes().size() == 1)
                .ifPresent(when -> sentences.add(
                        Message.of("fault.when", inWords(when.scopes().get(0), fault))));
        return sentences;
    }

    private static long positions(List<Observation> choices, String title) {
        return choices.stream()
                .filter(seen -> seen.isAsWritten() && seen.title().equals(title))
                .count();
    }

    /** The topics that results have always had. */
    static Topic published(Topic topic) {
        Map<Topic, Topic> wider = Map.of(
                Topic.FIRST_TURN,
                Topic.SETUP,
                Topic.NEW_GAME,
                Topic.SETUP,
                Topic.BAD_BOARD,
                Topic.BOARD_FILE,
                Topic.IN_CHECK,
                Topic.CHECK,
                Topic.GREEDY,
                Topic.MACHINE,
                Topic.SEARCH,
                Topic.MACHINE);
        return wider.getOrDefault(topic, topic);
    }

    /** A rule is called broken only where nothing else could give the same answers. */
    private static String claim(Fault fault) {
        if (fault.isMisapplied()) {
            return "fault.misapplied";
        }
        if (fault.onlyMisnamesErrors()) {
            return "fault.error";
        }
        if (fault.mayLieInShowing() && MethodRules.SET_UP.contains(fault.rule())) {
            return "fault.ruleOrShowing";
        }
        if (fault.mayLieInLoading()) {
            return "fault.ruleOrLoading";
        }
        if (fault.mayLieInEarlierMoves()) {
            return "fault.ruleOrHistory";
        }
        return fault.mayLieBeneath() ? "fault.ruleOrBeneath" : "fault.rule";
    }

    private static Message described(Fault fault, List<String> cases) {
        List<Message> sentences = new ArrayList<>(List.of(
                Message.of(claim(fault), Language.translated(fault.stated().sentence()))));
        sentences.addAll(ways(fault));
        if (!fault.stated().equals(fault.rule())) {
            // Its scope was found among one piece's moves, and does not hold for the common rule.
            Trait piece = new Trait(Trait.Kind.PIECE, fault.rule().topic().id());
            if (fault.failures().get(0).point().traits().contains(piece)) {
                sentences.add(Message.of("fault.seenWhen", piece.text()));
            }
            return Message.join("sentences", sentences);
        }
        if (!fault.isKeptAtTimes() && (!fault.isSeenDirectly() || fault.onlyMisnamesErrors())) {
            // The tries that went well were put down to other rules, or asked for no particular error.
            return Message.join("sentences", sentences);
        }
        sentences.addAll(when(fault, cases));
        advice(fault).ifPresent(sentences::add);
        return Message.join("sentences", sentences);
    }

    /** Beginners often take a second name for a board to be a copy of it. */
    private static Optional<Message> advice(Fault fault) {
        if (fault.failures().stream().allMatch(Observation::changesTheBoardAtARefusedLoad)) {
            return Optional.of(Message.of("fault.sharedAtALoad"));
        }
        boolean shared = fault.failures().stream().allMatch(WrongUndo.OTHER_KIND::isIn)
                || (!fault.isKeptAtTimes() && fault.failures().stream().anyMatch(WrongUndo.UNCHANGED::isIn));
        return Optional.of(Message.of("fault.sharedCopy")).filter(any -> shared);
    }

    private static List<Message> when(Fault fault, List<String> cases) {
        Optional<Circumstances> known = fault.circumstances();
        if (known.isPresent()) {
            List<Message> scopes = known.get().scopes().stream()
                    .map(scope -> inWords(scope, fault))
                    .toList();
            String key = switch (known.get().fit()) {
                case EXACT -> "fault.when";
                case NARROW -> "fault.whenInPart";
                case WIDE -> "fault.onlyWhen";
            };
            return List.of(Message.of(key, Message.join("orWhen", scopes)));
        }
        if (!fault.isKeptAtTimes()) {
            return List.of(Message.of("fault.always"));
        }
        Message others = Message.of(fault.failures().get(0).isOfAPart() ? "fault.notAlways" : "fault.sometimes");
        // A generated case has only its rule for a title.
        List<Case> written = fault.failures().stream()
                .filter(Observation::isAsWritten)
                .map(seen -> seen.finding().of())
                .filter(one -> !one.generated() && !one.named() && !one.random() && cases.contains(one.id()))
                .toList();
        long titles = written.stream().map(Case::title).distinct().count();
        return titles == 0 || titles > UnexplainedFailures.MOST_TITLES
                ? List.of(others)
                : List.of(UnexplainedFailures.titlesOf(written), others);
    }

    private static Message inWords(Scope scope, Fault fault) {
        List<Message> parts = new ArrayList<>(scope.traits().stream()
                .filter(trait -> !trait.isOfHistory())
                .map(trait -> trait.equals(PASSES_NOTHING)
                                && fault.failures().stream().allMatch(Observation::isOfASingleStep)
                        ? Message.of("trait.singleStep")
                        : trait.text())
                .toList());
        // An undo has the traits of the move that it takes back.
        if (fault.rule().topic().equals(Topic.UNDO) && !fault.failures().get(0).isOfAPart() && !parts.isEmpty()) {
            parts.set(0, Message.of("trait.undone", parts.get(0)));
        }
        scope.traits().stream().filter(Trait::isOfHistory).forEach(trait -> parts.add(trait.text()));
        return Message.join("and", parts);
    }

    private static List<Message> ways(Fault fault) {
        List<Message> sentences = new ArrayList<>();
        List<Message> ways = SymptomText.of(fault.failures()).stream().limit(2).toList();
        sentences.add(Message.of("fault.how", Message.join("and", ways)));
        fault.onlyMixUp()
                .ifPresent(one -> sentences.add(Message.of(
                        fault.mayLieInShowing() ? "fault.neverShown" : "fault.mixUp",
                        Message.verbatim(one.given()).atMost(LONGEST_CELL),
                        one.right())));
        UnexplainedFailures.inPlainWords(
                        fault.failures().stream().map(Observation::finding).toList())
                .ifPresent(sentences::add);
        return sentences;
    }
}
