package arbiter.diagnosis.survey;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.VariedMoves;
import arbiter.io.Message;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out what a program does wrong with the moves of a game that is not like chess, from fresh ones. One serves a whole class. */
public final class MoveSurvey {
    private static final int RANDOM_MOVES = 4000;
    private static final int OF_EACH_SORT = 6;
    private static final int MOST_FAULTS = 2;

    /** The ways to get one move wrong. Each is the name of its message too. */
    public enum Slip {
        REFUSES,
        ACCEPTS,
        MISPLAYS
    }

    /** @param covers whether a move is of the sort described */
    public record Fault(Message text, Slip slip, boolean unwritten, BiPredicate<Position, Move> covers) {}

    private final Rules rules;
    private final MoveTraits traits;
    private final List<VariedMoves.Choice> all;
    private final Map<PieceKind, Map<Message, BitSet>> having = new ConcurrentHashMap<>();

    public MoveSurvey(Rules rules) {
        this.rules = rules;
        traits = new MoveTraits(rules);
        all = VariedMoves.of(
                rules,
                SampleGames.play(rules, "survey".hashCode(), RANDOM_MOVES).stream()
                        .filter(turn -> rules.plausible(turn.before()))
                        .toList(),
                OF_EACH_SORT);
    }

    /** No fault if the program answered rightly, could not be asked, or went wrong in no way that can be put into words. */
    public List<Fault> of(PieceKind kind, PieceSurvey.Program program) {
        List<VariedMoves.Choice> samples =
                all.stream().filter(one -> one.piece().equals(kind)).toList();
        List<Reply> replies = program.ask(samples.stream()
                .flatMap(one -> Stream.of(
                        Call.START,
                        new Call.Load(rules.files().write(one.turn().before())),
                        Call.BOARD,
                        Call.STATUS,
                        new Call.MakeMove(one.move()),
                        Call.BOARD))
                .toList());
        Map<Slip, BitSet> asked = new EnumMap<>(Slip.class);
        Map<Slip, BitSet> wrong = new EnumMap<>(Slip.class);
        BitSet heldBack = new BitSet();
        for (int i = 0; 6 * i + 5 < replies.size(); i++) {
            Position before = samples.get(i).turn().before();
            boolean accepted = replies.get(6 * i + 4).equals(Reply.DONE);
            boolean legal = samples.get(i).legal().isPresent();
            heldBack.set(i, i % 3 == 0);
            if (replies.subList(6 * i + 2, 6 * i + 4)
                    .equals(List.of(
                            new Reply.Letters(before.letters()),
                            new Reply.Standing(rules.pieces().toMove(before.turn()))))) {
                note(legal ? Slip.REFUSES : Slip.ACCEPTS, i, accepted != legal, asked, wrong);
                if (legal && accepted) {
                    note(
                            Slip.MISPLAYS,
                            i,
                            !replies.get(6 * i + 5)
                                    .equals(new Reply.Letters(
                                            rules.after(before, samples.get(i).move())
                                                    .letters())),
                            asked,
                            wrong);
                }
            }
        }
        List<Fault> faults = new ArrayList<>();
        asked.forEach((slip, among) ->
                faults.addAll(describe(kind, samples, slip, among, requireNonNull(wrong.get(slip)), heldBack)));
        return faults;
    }

    private static void note(Slip slip, int sample, boolean slipped, Map<Slip, BitSet> asked, Map<Slip, BitSet> wrong) {
        asked.computeIfAbsent(slip, any -> new BitSet()).set(sample);
        wrong.computeIfAbsent(slip, any -> new BitSet()).set(sample, slipped);
    }

    private List<Fault> describe(
            PieceKind kind, List<VariedMoves.Choice> samples, Slip slip, BitSet among, BitSet wrong, BitSet heldBack) {
        String key = "survey." + slip.name().toLowerCase(Locale.ROOT);
        if (wrong.equals(among) && among.cardinality() >= Description.LEAST_EVIDENCE) {
            return List.of(new Fault(
                    Message.of(key + "All", kind.title()), slip, slip != Slip.MISPLAYS, (position, move) -> true));
        }
        List<Fault> faults = new ArrayList<>();
        BitSet open = (BitSet) wrong.clone();
        for (int i = 0; i < MOST_FAULTS && !open.isEmpty(); i++) {
            Description.find(having.computeIfAbsent(kind, any -> index(samples)), among, wrong, open, heldBack)
                    .map(found -> slip == Slip.ACCEPTS
                            ? unlikeLegalMoves(found, samples, Description.without(among, wrong))
                            : found)
                    .ifPresent(found -> {
                        faults.add(new Fault(
                                Message.of(key, kind.title(), Message.join("clauses", found.traits())),
                                slip,
                                false,
                                (position, move) -> traits.of(position, move).containsAll(found.traits())));
                        open.andNot(found.moves());
                    });
        }
        return faults;
    }

    /** Words that fit legal moves too would not say what is wrong. */
    private Description.Found<Message> unlikeLegalMoves(
            Description.Found<Message> found, List<VariedMoves.Choice> samples, BitSet rightlyRefused) {
        Map<Message, BitSet> index =
                new LinkedHashMap<>(requireNonNull(having.get(samples.get(0).piece())));
        BitSet others = new BitSet();
        IntStream.range(0, samples.size())
                .forEach(i -> others.set(i, samples.get(i).legal().isPresent()));
        if (found.traits().stream()
                .map(trait -> requireNonNull(index.get(trait)))
                .reduce(others, Description::both)
                .isEmpty()) {
            return found;
        }
        others.or(rightlyRefused);
        index.keySet().removeIf(MoveTraits::ofIllegalMovesOnly);
        return Description.excluding(others, found, index);
    }

    private Map<Message, BitSet> index(List<VariedMoves.Choice> samples) {
        Map<Message, BitSet> index = new LinkedHashMap<>();
        for (int i = 0; i < samples.size(); i++) {
            for (Message trait :
                    traits.of(samples.get(i).turn().before(), samples.get(i).move())) {
                index.computeIfAbsent(trait, any -> new BitSet()).set(i);
            }
        }
        return index;
    }
}
