package arbiter.diagnosis;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Reference;
import arbiter.game.Topic;
import arbiter.game.mistakes.Mistake;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.Rulebook;
import arbiter.grading.judge.Failure;
import arbiter.grading.judge.Finding;
import arbiter.grading.ledger.Fault;
import arbiter.grading.ledger.Ledger;
import arbiter.grading.score.Diagnosis;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Puts the faults of a ledger into words, each with a small example. One serves a whole class. */
public final class Diagnostician {
    private static final int MOST_EXAMPLES = 10;

    /** The order of the skeleton's methods, which is the order to mend in. The pieces stand where the empty name is. */
    private static final List<String> STAGES = List.of(
            "setup",
            "turn",
            "capture",
            "",
            "ending",
            "board-file",
            "save",
            "move-file",
            "own-save",
            "damaged-save",
            "login",
            "user-save",
            "targets",
            "check",
            "undo",
            "machine",
            "solver");

    /** Runs a case on the student's program. Gives nothing once it can run no more. */
    @FunctionalInterface
    public interface Probe {
        Optional<Finding> run(Case one, Request.Mode mode);

        /** Says that the cases up to the next that runs alone are cut from a hidden one. */
        default void hiddenFollows() {}
    }

    private final Reference reference;
    private final KnownMistakes mistakes;
    private final Optional<Rulebook> book;

    public Diagnostician(Reference reference) {
        this.reference = reference;
        mistakes = new KnownMistakes(reference);
        book = reference instanceof Reference.Ruled ruled ? Optional.of(new Rulebook(ruled.game())) : Optional.empty();
    }

    /** @param voided the ids of the cases that count against nobody */
    public List<Diagnosis> explain(Ledger ledger, Set<String> voided, Probe probe) {
        List<Diagnosis> all = new ArrayList<>();
        Map<Fault, Integer> slips = new LinkedHashMap<>();
        // A part that is not begun, or a common rule that one piece breaks, is charged to several rules and has one
        // card.
        Map<Object, Integer> stated = new HashMap<>();
        UnstartedParts parts = new UnstartedParts(reference, ledger);
        boolean misleading = ledger.entries().stream()
                .flatMap(entry -> entry.fault().failures().stream())
                .filter(failure -> !failure.point().rule().topic().isStrength())
                .anyMatch(failure -> List.of(Call.Op.MOVE, Call.Op.UNDO, Call.Op.CHOOSE_MOVE)
                        .contains(failure.action().op()));
        // A mistake in what is written is mended before more is written.
        for (Ledger.Entry entry : ledger.entries().stream()
                .sorted(Comparator.comparing((Ledger.Entry one) -> one.fault().isUnwritten())
                        .thenComparingInt(Diagnostician::stage))
                .toList()) {
            Fault fault = entry.fault();
            List<String> cases = parts.casesOf(fault);
            Optional<Mistake> known = mistakes.behind(fault, ledger);
            Optional<Message> unstarted = parts.behind(fault);
            Object statement = unstarted.isPresent()
                    ? unstarted.get()
                    : List.of(fault.stated(), fault.rule().topic());
            Optional<Diagnosis> same = all.stream()
                    .filter(earlier -> known.map(Mistake::id).equals(Optional.of(earlier.mistake())))
                    .findFirst()
                    .or(() -> Optional.ofNullable(stated.get(statement)).map(all::get));
            Diagnosis plain = FaultText.of(fault, known, unstarted, misleading, ownCasesPass(fault, ledger), cases);
            boolean slip = known.isEmpty() && unstarted.isEmpty() && plain.rule() != null && mayBePartOfASlip(fault);
            Optional<Fault> samePlace = slips.keySet().stream()
                    .filter(earlier -> slip && earlier.meets(fault))
                    .findFirst();
            if (same.isPresent()) {
                all.set(all.indexOf(same.get()), same.get().alsoExplaining(cases));
            } else if (samePlace.isPresent()) {
                int index = requireNonNull(slips.get(samePlace.get()));
                all.set(index, all.get(index).joinedWith(plain));
            } else {
                if (slip) {
                    slips.put(fault, all.size());
                }
                stated.put(statement, all.size());
                all.add(
                        all.size() < MOST_EXAMPLES && !fault.rule().topic().isStrength()
                                ? withExample(plain, entry, ledger, probe)
                                : plain);
            }
        }
        all.addAll(UnexplainedFailures.of(ledger.unexplained().stream()
                .filter(found -> !voided.contains(found.of().id()))
                .toList()));
        all.addAll(unwritten(ledger, voided, parts));
        return all;
    }

    private static boolean ownCasesPass(Fault fault, Ledger ledger) {
        List<Finding> own = ledger.findings().stream()
                .filter(found -> found.of().isFor(fault.rule()))
                .toList();
        return !own.isEmpty() && own.stream().allMatch(found -> found.failure().isEmpty());
    }

    /** A slip in a piece or a method often spoils several of its rules in part. The checks of a board file or a turn stand apart. */
    private static boolean mayBePartOfASlip(Fault fault) {
        Topic topic = fault.rule().topic();
        return fault.isKeptAtTimes()
                && !topic.isStrength()
                && !List.of(Topic.BAD_BOARD, Topic.TURN).contains(topic);
    }

    /** Loading comes before the moves, since a fault in it spoils their cases. */
    private static int stage(Ledger.Entry entry) {
        Topic own = entry.fault().rule().topic();
        // The rule of check is a rule of moves, though results give it the topic of inCheck().
        String topic = own.equals(Topic.CHECK) ? "" : FaultText.published(own).id();
        if (own.equals(Topic.BOARD_FILE)
                && !entry.fault().isUnwritten()
                && entry.cases().stream().anyMatch(found -> found.failure().orElse(null) instanceof Failure.Blocked)) {
            return 0;
        }
        return STAGES.indexOf(STAGES.contains(topic) ? topic : "");
    }

    /** One for each bonus method that is left out. */
    private static List<Diagnosis> unwritten(Ledger ledger, Set<String> voided, UnstartedParts parts) {
        Map<Call.Op, List<Finding>> methods = new TreeMap<>();
        Map<Call.Op, Message> texts = new HashMap<>();
        for (Finding found : ledger.findings()) {
            if (found.failure().orElse(null) instanceof Failure.NotAttempted left
                    && !voided.contains(found.of().id())) {
                methods.computeIfAbsent(left.call().op(), any -> new ArrayList<>())
                        .add(found);
                texts.put(left.call().op(), parts.unwritten(left.call()));
            }
        }
        return methods.entrySet().stream()
                .map(method -> Diagnosis.of(
                        Diagnosis.Kind.NOT_WRITTEN,
                        FaultText.published(method.getValue().get(0).of().topic()),
                        "",
                        null,
                        requireNonNull(texts.get(method.getKey())),
                        method.getValue().stream().map(found -> found.of().id()).toList()))
                .toList();
    }

    private Diagnosis withExample(Diagnosis plain, Ledger.Entry entry, Ledger ledger, Probe probe) {
        Fault fault = entry.fault();
        if (plain.kind() == Diagnosis.Kind.NOT_WRITTEN) {
            return plain;
        }
        if (KeepingRules.ALL.contains(fault.rule())) {
            return plain.with(new KeepingExamples(reference, probe).of(fault).orElse(null));
        }
        if (reference instanceof Reference.Modelled modelled) {
            return plain.with(new ModelExamples(modelled, probe).of(fault).orElse(null));
        }
        if (reference instanceof Reference.Ruled ruled) {
            boolean loadsWrongly = ledger.entries().stream()
                    .anyMatch(other ->
                            !other.equals(entry) && other.fault().rule().equals(CommonRules.LOADS_TURN));
            String name = plain.mistake().isEmpty() ? fault.rule().id() : plain.mistake();
            return plain.with(new RuledExamples(ruled, book.orElseThrow(), loadsWrongly, probe)
                    .of(fault, name)
                    .orElse(null));
        }
        return plain;
    }
}
