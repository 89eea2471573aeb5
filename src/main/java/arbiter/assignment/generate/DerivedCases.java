package arbiter.assignment.generate;

import static java.util.stream.Collectors.joining;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.assignment.Reference;
import arbiter.game.Colour;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.sample.SampleGames;
import arbiter.game.sample.Turn;
import arbiter.game.search.Situation;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes all the cases that follow from the rules alone. */
public final class DerivedCases {
    /** What a task can derive. */
    public enum Kind {
        OPENING,
        /** Loading, refusing and saving. */
        FILES,
        /** Loading alone, for a format that leaves some errors open. */
        LOADING,
        /** The rules of play, and move files. */
        PLAY,
        /** The rules of play alone. */
        RULES,
        TARGETS,
        CHECK,
        UNDO,
        MACHINE,
        SOLVER,
        /** Saving in a format of the student's own. */
        SAVES,
        ACCOUNTS;

        /** Those of {@code Game} that are no part of another, and so give each of its cases once. */
        public static List<Kind> distinct() {
            return List.copyOf(EnumSet.complementOf(EnumSet.of(RULES, LOADING, SOLVER, SAVES, ACCOUNTS)));
        }

        /** As a rubric names it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final List<Integer> GAME_LENGTHS = List.of(1, 2, 3, 6, 11);
    private static final int MOVES_OF_PLAY = 200;
    private static final int WHOLE_GAMES = 3;
    private static final int LONGEST_GAME = 80;

    private final Rulebook book;
    private final Rules rules;
    private final Position opening;
    private final long seed;
    private final Supplier<List<Situation>> search;
    private @Nullable List<Situation> found;
    private @Nullable StateCases states;

    private DerivedCases(Searches searches, long seed, Supplier<List<Situation>> search) {
        book = searches.book();
        rules = book.rules();
        opening = rules.opening();
        this.seed = seed;
        this.search = search;
    }

    public static DerivedCases visible(Reference.Ruled reference) {
        Searches searches = new Searches(reference);
        return new DerivedCases(searches, 1, searches::visible);
    }

    public static DerivedCases hidden(Reference.Ruled reference, long seed) {
        Searches searches = new Searches(reference);
        return new DerivedCases(searches, seed, () -> searches.hidden(seed));
    }

    /** Cases that come to their positions by moves from the opening, but for those about loading. */
    public static DerivedCases played(Reference.Ruled reference, long seed) {
        Searches searches = new Searches(reference);
        return new DerivedCases(searches, seed, () -> searches.played(seed));
    }

    private List<Situation> situations() {
        if (found == null) {
            found = search.get();
        }
        return found;
    }

    public List<Draft> of(Kind kind) {
        List<List<Draft>> parts = switch (kind) {
            case OPENING -> List.of(starts(), states().restarts());
            case FILES ->
                List.of(
                        of(Kind.LOADING),
                        files().refusing(),
                        states().refusedBoards(),
                        files().saving(),
                        states().saves());
            case LOADING -> List.of(files().loading(), states().loads());
            case PLAY -> List.of(of(Kind.RULES), wholeGames(), files().moveFiles(), states().moveFiles());
            case RULES -> List.of(new RuleCases(situations()).all(), states().refusedMoves());
            case TARGETS -> List.of(bonus().targets(), states().targets());
            case CHECK -> List.of(bonus().checks(), states().checks());
            case UNDO -> List.of(bonus().undos(), states().undos());
            case MACHINE -> List.of(bonus().choices(), states().choices());
            case SOLVER, SAVES, ACCOUNTS -> List.of();
        };
        return parts.stream().flatMap(List::stream).toList();
    }

    private StateCases states() {
        if (states == null) {
            states = new StateCases(GameState.among(situations(), games()));
        }
        return states;
    }

    private BonusCases bonus() {
        return new BonusCases(situations(), games());
    }

    private FileCases files() {
        return new FileCases(rules, situations(), games(), boards());
    }

    /** What a move leaves behind in a program shows only in the moves after it. */
    private List<Draft> wholeGames() {
        Random random = new Random(seed);
        List<Draft> drafts = new ArrayList<>();
        for (int game = 0; game < WHOLE_GAMES; game++) {
            List<Plan.Ask> steps = new ArrayList<>();
            Position now = opening;
            for (int i = 0; i < LONGEST_GAME && Colour.isToMove(rules.status(now)); i++) {
                List<LegalMove> legal = rules.moves(now);
                Move move = legal.get(random.nextInt(legal.size())).move();
                steps.addAll(List.of(Plan.Ask.accepted(move), new Plan.Ask(Call.STATUS)));
                now = rules.after(now, move);
            }
            drafts.add(Draft.at(CommonRules.TURN_PASSES, Scene.at(book, opening), steps));
        }
        return drafts;
    }

    /** The starts of different games. */
    private List<Scene> games() {
        Random random = new Random(seed);
        List<Scene> games = new ArrayList<>();
        for (int length : GAME_LENGTHS) {
            Scene scene = Scene.at(book, opening);
            for (int i = 0; i < length; i++) {
                Scene next = scene.then(
                        scene.legal().get(random.nextInt(scene.legal().size())).move());
                scene = next.over() ? scene : next;
            }
            games.add(scene);
        }
        return games;
    }

    /** The sides take turns in the list. It goes on until each letter has stood on a board. */
    private List<Scene> boards() {
        List<Position> all = new ArrayList<>(SampleGames.play(rules, seed, MOVES_OF_PLAY).stream()
                .map(Turn::before)
                .toList());
        Collections.shuffle(all, new Random(seed));
        List<Position> sparse =
                situations().stream().map(one -> one.scene().start()).toList();
        List<Position> chosen = new ArrayList<>();
        for (List<Position> source : List.of(all, sparse, all)) {
            for (Side side : Side.values()) {
                source.stream()
                        .filter(position -> position.turn() == side && !chosen.contains(position) && loads(position))
                        .findFirst()
                        .ifPresent(chosen::add);
            }
        }
        for (Position position : sparse) {
            String shown = chosen.stream().map(Position::letters).collect(joining());
            if (position.letters().chars().anyMatch(letter -> shown.indexOf(letter) < 0) && loads(position)) {
                chosen.add(position);
            }
        }
        return chosen.stream().map(position -> Scene.at(book, position)).toList();
    }

    private boolean loads(Position position) {
        return !position.equals(rules.opening())
                && rules.plausible(position)
                && Rulebook.reloaded(rules, position).equals(Optional.of(position));
    }

    private List<Draft> starts() {
        List<Draft> drafts = new ArrayList<>(openingPosition(rules));
        drafts.add(new Draft(CommonRules.FIRST_TURN, Plan.of(Optional.empty(), Approach.asks(Call.STATUS))));
        return drafts;
    }

    /** A rubric that shares points by weight has these for another opening, so they may not change. */
    public static List<Draft> openingPosition(Rules rules) {
        Position opening = rules.opening();
        List<Draft> drafts = new ArrayList<>(List.of(new Draft(
                "The whole opening position", Topic.SETUP, Plan.of(Optional.empty(), Approach.asks(Call.BOARD)))));
        for (PieceKind kind : rules.pieces().kinds()) {
            List<Plan.Ask> looks = rules.board().squares().stream()
                    .filter(square -> kind.is(opening.at(square)))
                    .map(square -> new Plan.Ask(
                            new Call.PieceAt(square),
                            new Expectation.Exactly(new Reply.Letters(String.valueOf(opening.at(square))))))
                    .toList();
            if (!looks.isEmpty()) {
                drafts.add(new Draft(
                        "The " + kind.name() + " in the opening position",
                        Topic.SETUP,
                        Plan.of(Optional.empty(), looks)));
            }
        }
        return drafts;
    }
}
