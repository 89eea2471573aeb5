package arbiter.assignment.trials;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.InvalidMoveFileException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.SkippedMove;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Referee;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.MoveTraits;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.rulebook.StatusPoints;
import arbiter.game.rulebook.Trait;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a game's calls on the rules, one after another, and says which rules each tests. */
final class CallPoints {
    /**
     * One call. What the looks after it test is worked out only if they are made.
     *
     * @param reply the right one, where it is a simple matter
     * @param errorName what the name of a refusal tests
     * @param changes whether a wrong position could come of it
     * @param legal for {@code targets}, the moves that it stands for
     */
    record Made(
            Optional<Reply> reply,
            Point own,
            Supplier<Point> errorName,
            Supplier<Point> board,
            Supplier<List<Point>> status,
            boolean changes,
            List<Move> legal) {
        List<Point> answer(Expectation expected) {
            boolean named = expected instanceof Expectation.Refusal refusal
                    && (!refusal.errors().isEmpty() || refusal.line() != Reply.Refused.NO_LINE);
            return named ? List.of(own, errorName.get()) : List.of(own);
        }
    }

    private final Rulebook book;
    private final Rules rules;
    private final Predicate<Rule> isMeant;
    private final Position opening;
    private Scene scene;
    private int changes;
    private Call.Op previous = Call.Op.START;
    /** The method that has been called since the last start or load, and could have spoilt what follows. */
    private @Nullable Rule suspect;

    /** @param isMeant whether the case was made for a rule */
    CallPoints(Rulebook book, Predicate<Rule> isMeant, Position opening) {
        this.book = book;
        this.isMeant = isMeant;
        this.opening = opening;
        rules = book.rules();
        scene = Scene.at(book, opening);
    }

    Scene scene() {
        return scene;
    }

    boolean testsAnEarlierCall() {
        return suspect != null && isMeant.test(suspect);
    }

    /** A move that tests nothing. */
    void lead(Move move) {
        scene = scene.then(move);
        changes++;
    }

    Made make(Call call) {
        Made made = switch (call.op()) {
            case START -> start();
            case NEW_GAME -> newGame();
            case LOAD -> load(((Call.Load) call).text());
            case MOVE -> move(((Call.MakeMove) call).move());
            case PLAY -> play(((Call.Play) call).text());
            case UNDO -> undo();
            case TARGETS -> targets(((Call.Targets) call).from());
            case IN_CHECK -> inCheck();
            case SAVE -> save();
            default -> choice();
        };
        previous = call.op();
        return made;
    }

    /** In a case that is made for it, a call that should change nothing answers for the moves after it. */
    private void mustChangeNothing(Rule rule) {
        suspect = isMeant.test(rule) ? rule : suspect;
    }

    /** Makes a point a test of the method that was called before, if one is suspected. */
    private UnaryOperator<Point> suspecting() {
        Rule method = suspect;
        return point -> method == null || method.equals(point.rule()) ? point : point.after(method);
    }

    private List<Trait> side() {
        return List.of(MoveTraits.side(scene));
    }

    private List<Trait> sideAndLayout(String file) {
        return Stream.concat(side().stream(), Layouts.of(file).stream()).toList();
    }

    /** A call whose answer and looks all test one rule. */
    private static Made whole(Optional<Reply> reply, Point answer, boolean changes, List<Move> legal) {
        Function<Aspect, Point> look = aspect -> Point.of(aspect, answer.rule(), answer.negative(), answer.traits())
                .dependingOn(answer.restsOn(), answer.touches(), List.of());
        return new Made(
                reply,
                answer,
                () -> look.apply(Aspect.ERROR_NAME),
                () -> look.apply(Aspect.BOARD),
                () -> List.of(look.apply(Aspect.END), look.apply(Aspect.TURN)),
                changes,
                legal);
    }

    private Made start() {
        Made made = whole(
                Optional.of(Reply.DONE),
                Point.of(Aspect.ANSWER, CommonRules.OPENING, false, List.of()),
                true,
                List.of());
        return withLooks(
                made,
                made.board(),
                () -> List.of(
                        Point.of(Aspect.END, CommonRules.FIRST_TURN, false, List.of()),
                        Point.of(Aspect.TURN, CommonRules.FIRST_TURN, false, List.of())));
    }

    private static Made withLooks(Made made, Supplier<Point> board, Supplier<List<Point>> status) {
        return new Made(made.reply(), made.own(), made.errorName(), board, status, made.changes(), made.legal());
    }

    private Made newGame() {
        Point answer = Point.of(Aspect.ANSWER, CommonRules.RESTARTS, false, side());
        scene = Scene.at(book, opening);
        suspect = CommonRules.RESTARTS;
        return whole(Optional.of(Reply.DONE), answer, true, List.of());
    }

    private Made load(String text) {
        try {
            Position read = rules.files().read(text);
            Scene loaded = Scene.at(book, read);

            scene = loaded;
            List<Rule> simpler = List.of(CommonRules.LOADS, CommonRules.LOADS_TURN);
            Rule rule = changes++ > 0
                    ? CommonRules.LOAD_REPLACES
                    : text.equals(rules.files().write(read)) ? CommonRules.LOADS : CommonRules.LOADS_ANY_LAYOUT;
            suspect = rule.equals(CommonRules.LOAD_REPLACES) ? rule : null;
            List<Trait> traits = sideAndLayout(text);
            Made made = whole(
                    Optional.of(Reply.DONE),
                    Point.of(Aspect.ANSWER, rule, false, traits).dependingOn(simpler, List.of(), List.of()),
                    true,
                    List.of());
            return withLooks(made, made.board(), () -> {
                Point end = StatusPoints.of(loaded, traits).get(0);
                Point turn = Point.of(Aspect.TURN, CommonRules.LOADS_TURN, false, traits)
                        .dependingOn(List.of(), List.of(), loaded.pieces());
                return rule.equals(CommonRules.LOAD_REPLACES)
                        ? List.of(end.after(rule), turn.after(rule))
                        : List.of(end, turn);
            });
        } catch (InvalidBoardException refused) {
            mustChangeNothing(CommonRules.BAD_BOARD_CHANGES_NOTHING);
            Made unchanged = whole(
                    Optional.empty(),
                    Point.of(Aspect.ANSWER, CommonRules.BAD_BOARD_CHANGES_NOTHING, true, List.of()),
                    false,
                    List.of());
            Made made = whole(
                    Optional.of(new Reply.Refused(refused.error(), refused.line())),
                    Point.of(Aspect.ANSWER, CommonRules.refusing(refused.error()), true, List.of()),
                    false,
                    List.of());
            return withLooks(made, unchanged.board(), unchanged.status());
        }
    }

    private Made move(Move move) {
        MovePoints points = new MovePoints(scene, move);
        Reply reply = scene.allows(move)
                ? Reply.DONE
                : new Reply.Refused(scene.refusal(move).orElse(MoveError.INVALID_MOVE_PATTERN), Reply.Refused.NO_LINE);
        UnaryOperator<Point> owned = suspecting();
        if (scene.allows(move)) {
            changes++;
        } else {
            mustChangeNothing(CommonRules.REFUSAL_CHANGES_NOTHING);
        }
        scene = points.after();
        return new Made(
                Optional.of(reply),
                owned.apply(points.answerInFull()),
                points::errorName,
                () -> owned.apply(points.board()),
                () -> points.status().stream().map(owned).toList(),
                true,
                List.of());
    }

    private Made play(String text) {
        boolean fromTheOpening = scene.position().equals(opening);
        List<Trait> traits = sideAndLayout(text);
        List<Referee.Skipped> skipped;
        List<String> steps = new ArrayList<>();
        try {
            skipped = new Referee(rules).play(text, step -> {
                steps.add(step);
                Move move = new Referee(rules).read(step, scene.position().turn());
                if (!scene.allows(move)) {
                    throw new IllegalMoveException(scene.refusal(move).orElse(MoveError.INVALID_MOVE_PATTERN));
                }
                lead(move);
            });
        } catch (InvalidMoveFileException refused) {
            return whole(
                    Optional.empty(),
                    Point.of(Aspect.ANSWER, CommonRules.SKIPS_MALFORMED, true, traits),
                    false,
                    List.of());
        }
        Rule playing = fromTheOpening ? CommonRules.PLAYS_FILE : CommonRules.PLAYS_ON;
        Rule rule = skipped.stream().anyMatch(skip -> skip.error() == MoveError.MALFORMED_STEP)
                ? CommonRules.SKIPS_MALFORMED
                : !skipped.isEmpty() ? CommonRules.SKIPS_REFUSED : playing;
        boolean plain = !steps.isEmpty() && text.equals(rules.files().moveFile(steps));
        Reply reply = new Reply.Skipped(skipped.stream()
                .map(skip -> new SkippedMove(skip.step(), skip.error()))
                .toList());
        List<Rule> simpler = new ArrayList<>(List.of(CommonRules.PLAYS_FILE, CommonRules.SKIPS_REFUSED));
        if (!fromTheOpening) {
            simpler.add(CommonRules.PLAYS_ON);
        }
        if (!plain) {
            simpler.add(rule);
        }
        Point answer = Point.of(Aspect.ANSWER, plain ? rule : CommonRules.PLAYS_ANY_LAYOUT, false, traits)
                .dependingOn(List.of(), simpler, List.of());
        if (plain && !skipped.isEmpty()) {
            answer = answer.orIfTelling(Point.of(Aspect.ANSWER, playing, false, traits)
                    .dependingOn(List.of(), List.of(CommonRules.PLAYS_FILE), List.of()));
        }
        return whole(Optional.of(reply), answer, true, List.of());
    }

    private Made undo() {
        Optional<Scene> before = scene.earlier();
        Rule rule = before.isEmpty()
                ? CommonRules.NOTHING_TO_UNDO
                : scene.over()
                        ? CommonRules.UNDO_AFTER_END
                        : previous == Call.Op.UNDO ? CommonRules.UNDO_REPEATS : CommonRules.UNDOES;
        List<Move> moves = scene.moves();
        List<Trait> traits = before.map(earlier -> MoveTraits.of(earlier, moves.get(moves.size() - 1)))
                .orElse(List.of());
        scene = before.orElse(scene);
        suspect = rule;
        return whole(
                Optional.of(new Reply.Flag(before.isPresent())),
                Point.of(Aspect.ANSWER, rule, before.isEmpty(), traits)
                        .dependingOn(before.isEmpty() ? List.of() : List.of(CommonRules.UNDOES), List.of(), List.of()),
                true,
                List.of());
    }

    private Made targets(Square from) {
        mustChangeNothing(CommonRules.LISTS_TARGETS);
        List<Move> legal = scene.legal().stream()
                .map(LegalMove::move)
                .filter(move -> move.from().equals(from))
                .toList();
        List<Trait> traits = new ArrayList<>(side());
        Move any = legal.isEmpty() ? new Move(from, from) : legal.get(0);
        rules.pieces()
                .kind(scene.position().at(from))
                .ifPresent(kind -> traits.add(new Trait(Trait.Kind.PIECE, kind.name())));
        Point point = Point.of(
                        Aspect.ANSWER,
                        legal.isEmpty() ? CommonRules.NO_TARGETS : CommonRules.LISTS_TARGETS,
                        legal.isEmpty(),
                        traits)
                .orNarrowly(book.pattern(scene.piece(any)));
        return whole(Optional.of(Reply.Squares.of(legal.stream().map(Move::to).toList())), point, false, legal);
    }

    private Made inCheck() {
        mustChangeNothing(CommonRules.TELLS_CHECK);
        boolean checked = rules.checked(scene.position()).isPresent();
        Point point = Point.of(Aspect.ANSWER, CommonRules.TELLS_CHECK, !checked, side())
                .dependingOn(List.of(), scene.decidingCheck(), scene.pieces());
        return whole(Optional.of(new Reply.Flag(checked)), point, false, List.of());
    }

    private Made save() {
        List<Trait> traits = new ArrayList<>(side());
        if (!scene.otherStarts().isEmpty()) {
            traits.add(Trait.LOADED_STATE);
        }
        List<Rule> ever = everRemembering();
        List<Rule> now = scene.remembering();
        // To allow too much may keep a memory for too long, but cannot lose one that is still due.
        List<Rule> evenIfLenient = ever.stream()
                .filter(rule -> now.contains(rule)
                        || now.stream().noneMatch(other -> other.topic().equals(rule.topic())))
                .toList();
        Point point = suspecting()
                .apply(Point.of(Aspect.ANSWER, CommonRules.SAVES, false, traits)
                        .dependingOn(evenIfLenient, ever, List.of()));
        mustChangeNothing(CommonRules.SAVES);
        return whole(Optional.empty(), point, false, List.of());
    }

    /** The rules of each topic for which the game has had to remember something, as a program may not have forgotten it. */
    private List<Rule> everRemembering() {
        Set<Topic> topics = new HashSet<>();
        for (Optional<Scene> at = Optional.of(scene);
                at.isPresent();
                at = at.get().earlier()) {
            at.get().remembering().forEach(rule -> topics.add(rule.topic()));
        }
        return book.named().stream()
                .filter(rule -> topics.contains(rule.topic()))
                .toList();
    }

    private Made choice() {
        Made legal = whole(
                Optional.empty(),
                Point.of(Aspect.ANSWER, CommonRules.CHOOSES_LEGALLY, false, side()),
                false,
                scene.legal().stream().map(LegalMove::move).toList());
        suspect = CommonRules.CHOOSES_LEGALLY;
        Optional<Rule> step = Stream.of(CommonRules.GREEDY, CommonRules.SEARCH)
                .filter(isMeant)
                .findFirst();
        if (step.isEmpty()) {
            return legal;
        }
        // A search by faulty rules misjudges any position in which they bear.
        List<Rule> all = Stream.of(
                        book.named(), CommonRules.OF_MOVES, List.of(Rulebook.WIN, CommonRules.CHOOSES_LEGALLY))
                .flatMap(List::stream)
                .toList();
        Point strong = Point.of(Aspect.ANSWER, step.get(), false, side()).dependingOn(List.of(), all, scene.pieces());
        return withLooks(whole(Optional.empty(), strong, false, legal.legal()), legal.board(), legal.status());
    }
}
