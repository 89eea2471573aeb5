package arbiter.diagnosis.survey;

import static arbiter.diagnosis.survey.Description.LEAST_EVIDENCE;
import static arbiter.diagnosis.survey.Description.both;
import static arbiter.diagnosis.survey.Description.without;
import static java.util.Objects.requireNonNull;

import arbiter.api.MoveError;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.Mistake;
import arbiter.game.mistakes.MoveShape;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out the rule that a program really follows for one piece, from its answers to many fresh moves. A catalogued mistake
 * is named only if the program is wrong on every move on which that mistake is. One serves a whole class.
 */
public final class PieceSurvey {
    private static final int MOST_FAULTS = 3;

    /** Makes calls on the program. Gives fewer replies, or none, when it cannot go on. */
    @FunctionalInterface
    public interface Program {
        List<Reply> ask(List<Call> calls);
    }

    private final ChessLike rules;
    private final PieceKind kind;
    private final List<Sample> samples;
    private final Map<Mistake, BitSet> wrongWith = new LinkedHashMap<>();
    private final Map<Trait, BitSet> having = new LinkedHashMap<>();
    private final BitSet legal;
    private final BitSet heldBack;

    public PieceSurvey(ChessLike rules, PieceKind kind, List<Mistake> catalogue) {
        this.rules = rules;
        this.kind = kind;
        samples = Sample.of(rules, kind);
        legal = where(Sample::legal);
        heldBack = where(Sample::heldBack);
        for (Mistake mistake : catalogue.stream()
                .filter(one -> one.topic().equals(kind.name()))
                .toList()) {
            ChessLike varied = (ChessLike) mistake.variation().rules().apply(rules);
            wrongWith.put(mistake, where(one -> wrong(varied, one.shape())));
        }
        Trait.all(rules, kind.letter(Side.FIRST))
                .forEach(trait -> having.put(trait, where(one -> trait.holds().test(one.shape()))));
    }

    private static boolean wrong(ChessLike varied, MoveShape move) {
        return new MoveShape(varied, move.position(), move.from(), move.to()).reaches(move.position())
                != move.reaches(move.position());
    }

    private BitSet where(Predicate<Sample> test) {
        BitSet set = new BitSet();
        IntStream.range(0, samples.size())
                .filter(i -> test.test(samples.get(i)))
                .forEach(set::set);
        return set;
    }

    /** Whether the survey has moves on which a mistake would show. */
    public boolean canTest(String mistake) {
        return wrongWith.entrySet().stream()
                .anyMatch(entry ->
                        entry.getKey().id().equals(mistake) && entry.getValue().cardinality() >= LEAST_EVIDENCE);
    }

    /** Nothing at all if the program could not be asked; no fault if it answered rightly, or in no way that can be put into words. */
    public Optional<List<PieceFault>> of(Program program) {
        BitSet asked = new BitSet();
        BitSet wrong = new BitSet();
        for (Side side : Side.values()) {
            ask(program, side, asked, wrong);
        }
        if (asked.cardinality() < samples.size() / 3) {
            return Optional.empty();
        }
        for (BitSet sort : List.of(both(asked, legal), without(asked, legal))) {
            if (wrong.equals(sort) && !sort.isEmpty()) {
                return Optional.of(List.of(unwritten(kind, sort.intersects(legal))));
            }
        }
        List<PieceFault> faults = new ArrayList<>();
        BitSet open = (BitSet) wrong.clone();
        while (faults.size() < MOST_FAULTS) {
            Optional<Candidate> best = Stream.concat(named(asked, wrong), described(asked, wrong, open))
                    .filter(one -> both(one.moves(), open).cardinality() >= LEAST_EVIDENCE)
                    .reduce((first, later) -> gain(later, open) > gain(first, open) ? later : first);
            if (best.isEmpty()) {
                break;
            }
            faults.add(best.get().fault());
            open.andNot(best.get().moves());
        }
        return Optional.of(faults);
    }

    public static PieceFault unwritten(PieceKind kind, boolean refuses) {
        return new PieceFault(
                Message.of(refuses ? "survey.refusesAll" : "survey.acceptsAll", kind.title()), "", true, move -> true);
    }

    private record Candidate(PieceFault fault, BitSet moves) {}

    /** The catalogue's words are better than ours, so a description must explain clearly more. */
    private static double gain(Candidate candidate, BitSet open) {
        return both(candidate.moves(), open).cardinality()
                * (candidate.fault().mistake().isEmpty() ? 0.8 : 1);
    }

    private void ask(Program program, Side side, BitSet asked, BitSet wrong) {
        int[] own = where(one -> one.shape().side() == side).stream().toArray();
        Optional<UnaryOperator<Position>> header = Stream.<UnaryOperator<Position>>of(
                        UnaryOperator.identity(), position -> position.with(side.other()))
                .filter(told -> own.length > 0
                        && loads(program, told, samples.get(own[0]).shape().position()))
                .findFirst();
        if (header.isEmpty()) {
            return;
        }
        Map<Position, Call> loads = new HashMap<>();
        Function<Integer, Call> load = i -> loads.computeIfAbsent(
                samples.get(i).shape().position(),
                position -> new Call.Load(rules.files().write(header.get().apply(position))));
        Map<Integer, Reply> replies = refusedInARow(
                program,
                IntStream.of(own)
                        .filter(i -> !legal.get(i))
                        .boxed()
                        .collect(Collectors.groupingBy(
                                i -> samples.get(i).shape().position(), LinkedHashMap::new, Collectors.toList()))
                        .values(),
                load);
        List<Integer> rest =
                IntStream.of(own).filter(i -> !replies.containsKey(i)).boxed().toList();
        List<Reply> alone = program.ask(rest.stream()
                .flatMap(i -> Stream.of(Call.START, load.apply(i), move(i)))
                .toList());
        for (int i = 0; 3 * i + 2 < alone.size(); i++) {
            if (alone.get(3 * i + 1).equals(Reply.DONE)) {
                replies.put(rest.get(i), alone.get(3 * i + 2));
            }
        }
        replies.forEach((i, reply) -> {
            if (reply instanceof Reply.Refused refused
                    ? refused.error() != MoveError.LEAVES_CHECK && refused.error() != MoveError.GAME_OVER
                    : reply.equals(Reply.DONE)) {
                asked.set(i);
                wrong.set(i, reply.equals(Reply.DONE) != legal.get(i));
            }
        });
    }

    private Call move(int sample) {
        return new Call.MakeMove(samples.get(sample).move());
    }

    /**
     * Loading is most of a survey's cost, so each board's illegal moves are first tried after one load. The replies stand if
     * each is a refusal of the pattern, and the board is as it was.
     */
    private Map<Integer, Reply> refusedInARow(
            Program program, Collection<List<Integer>> byBoard, Function<Integer, Call> load) {
        List<Reply> replies = program.ask(byBoard.stream()
                .flatMap(moves -> Stream.of(
                                Stream.of(Call.START, load.apply(moves.get(0))),
                                moves.stream().map(this::move),
                                Stream.of(Call.BOARD))
                        .flatMap(Function.identity()))
                .toList());
        Reply refused = new Reply.Refused(MoveError.INVALID_MOVE_PATTERN, Reply.Refused.NO_LINE);
        Map<Integer, Reply> settled = new HashMap<>();
        int start = 0;
        for (List<Integer> moves : byBoard) {
            List<Reply> right = new ArrayList<>(List.of(Reply.DONE, Reply.DONE));
            right.addAll(Collections.nCopies(moves.size(), refused));
            right.add(new Reply.Letters(
                    samples.get(moves.get(0)).shape().position().letters()));
            int end = start + right.size();
            if (end <= replies.size() && replies.subList(start, end).equals(right)) {
                moves.forEach(i -> settled.put(i, refused));
            }
            start = end;
        }
        return settled;
    }

    private boolean loads(Program program, UnaryOperator<Position> told, Position position) {
        return program.ask(List.of(
                        Call.START, new Call.Load(rules.files().write(told.apply(position))), Call.BOARD, Call.STATUS))
                .equals(List.of(
                        Reply.DONE,
                        Reply.DONE,
                        new Reply.Letters(position.letters()),
                        new Reply.Standing(rules.pieces().toMove(position.turn()))));
    }

    /** A mistake of one side alone is named only if the other side was asked, and does not have it. */
    private Stream<Candidate> named(BitSet asked, BitSet wrong) {
        return wrongWith.entrySet().stream()
                .filter(entry -> without(both(entry.getValue(), asked), wrong).isEmpty()
                        && wrongWith.entrySet().stream()
                                .filter(general -> Stream.of(Colour.values())
                                        .anyMatch(colour -> entry.getKey()
                                                .id()
                                                .equals(general.getKey().id() + "-" + colour.word())))
                                .map(general -> both(without(general.getValue(), entry.getValue()), asked))
                                .allMatch(otherSide -> !otherSide.isEmpty() && !otherSide.intersects(wrong)))
                .map(entry -> {
                    ChessLike varied =
                            (ChessLike) entry.getKey().variation().rules().apply(rules);
                    return new Candidate(
                            new PieceFault(
                                    entry.getKey().text(), entry.getKey().id(), false, move -> wrong(varied, move)),
                            both(entry.getValue(), asked));
                });
    }

    /** For legal moves and for illegal ones, the few traits that pick out most of what is left to explain and nothing that was answered rightly. */
    private Stream<Candidate> described(BitSet asked, BitSet wrong, BitSet open) {
        return Stream.of(true, false).flatMap(isLegal -> {
            BitSet sort = isLegal ? both(asked, legal) : without(asked, legal);
            return Description.find(having, sort, wrong, open, heldBack).stream()
                    .map(found -> {
                        List<Trait> traits = found.traits();
                        Message text = Message.of(
                                isLegal ? "survey.refuses" : "survey.accepts",
                                kind.title(),
                                Message.join(
                                        "clauses",
                                        Stream.concat(
                                                        traits.stream(),
                                                        isLegal ? Stream.empty() : whyIllegal(found.moves(), traits))
                                                .map(Trait::text)
                                                .toList()));
                        return new Candidate(
                                new PieceFault(
                                        text,
                                        "",
                                        false,
                                        move -> move.reaches(move.position()) == isLegal
                                                && traits.stream()
                                                        .allMatch(trait ->
                                                                trait.holds().test(move))),
                                found.moves());
                    });
        });
    }

    /** A zone or blocker that all the moves share and no legal one has, unless the traits already say so. */
    private Stream<Trait> whyIllegal(BitSet moves, List<Trait> traits) {
        boolean said = traits.stream()
                .anyMatch(trait -> trait.aboutTheBoard()
                        && !requireNonNull(having.get(trait)).intersects(legal));
        return having.entrySet().stream()
                .filter(entry -> !said
                        && entry.getKey().aboutTheBoard()
                        && !entry.getValue().intersects(legal)
                        && without(moves, entry.getValue()).isEmpty())
                .map(Map.Entry::getKey)
                .limit(1);
    }
}
