package arbiter.grading.ledger;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.assignment.Case;
import arbiter.assignment.Expectation;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Topic;
import arbiter.game.model.Grid;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.KeepingRules;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Point.Aspect;
import arbiter.game.rulebook.Trait;
import arbiter.grading.judge.Finding;
import arbiter.grading.score.Outcome;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One part of one answer, given from the right position. Two are never the same, however alike. */
public final class Observation {
    /** What was wrong with it, if anything. */
    public enum Symptom {
        NONE,
        REFUSES,
        ACCEPTS,
        WRONG,
        CRASHES,
        HANGS,
        UNWRITTEN
    }

    private final Run run;
    private final int step;
    private final Point point;
    private final Symptom symptom;
    private final List<Rule> lacked;
    private @Nullable Set<MixUp> mixUps;

    Observation(Run run, int step, Point point, Symptom symptom) {
        this(run, step, point, symptom, List.of());
    }

    /** @param lacked the rules without which the answer would be this very one, where that is known */
    Observation(Run run, int step, Point point, Symptom symptom, List<Rule> lacked) {
        this.lacked = lacked;
        this.run = run;
        this.step = step;
        this.point = point;
        this.symptom = symptom;
    }

    Run run() {
        return run;
    }

    int step() {
        return step;
    }

    public Point point() {
        return point;
    }

    public Symptom symptom() {
        return symptom;
    }

    boolean wrong() {
        return symptom != Symptom.NONE;
    }

    Rule rule() {
        return point.rule();
    }

    /** The rule that a move was meant to test, if the program's error has made it a test of check. */
    Optional<Rule> ruleMeant() {
        return run.trial().steps().get(step).points().stream()
                .findFirst()
                .filter(meant -> point.equals(meant.ifTelling()) && !point.suspects() && !point.negative())
                .map(Point::rule);
    }

    /** The call that was made, for a look the one before it. */
    public Call action() {
        return run.call(actionStep());
    }

    /** The right board before that call. */
    public String boardBefore() {
        return run.trial().steps().get(actionStep()).asked().before();
    }

    /** Of its case. */
    public String title() {
        return run.finding().of().title();
    }

    /** Whether its case has this call, which was not made in a game that is played in the case's place. */
    public boolean isAsWritten() {
        return run.trial().steps().get(step).origin() >= 0;
    }

    /** Whether a student may be shown its game. One that was played in a case's place comes of the hidden seed. */
    public boolean isVisible() {
        return !run.finding().of().hidden() && isAsWritten();
    }

    /** Whether its game may be cut down and shown. That of a written hidden case never is, and saves cannot be cut down. */
    public boolean mayLendAnExample() {
        Finding found = finding();
        Case one = found.of();
        return found.deviation().isPresent()
                && !one.script().orElseThrow().keeps()
                && (!one.hidden() || (one.generated() && found.outcome() == Outcome.FAILED));
    }

    /** Whether it is about the acceptance of a move. */
    boolean judgesMove() {
        return point.aspect() == Aspect.ANSWER && !isOfAPart() && action().op() == Call.Op.MOVE;
    }

    boolean judgesALegalMove() {
        return judgesMove() && run.expected(step).equals(Expectation.ACCEPTED);
    }

    boolean acceptsAnIllegalMove() {
        return judgesMove() && symptom == Symptom.ACCEPTS;
    }

    public boolean choosesAnIllegalMove() {
        return run.reply(step).orElse(null) instanceof Reply.Chosen chosen
                && !run.trial().steps().get(step).legal().contains(chosen.move());
    }

    /** A model's program shows that by a board that stays as it was. */
    public boolean leavesALegalMoveUnmade() {
        if (isOfAPart()) {
            return symptom == Symptom.WRONG
                    && point.aspect() == Aspect.BOARD
                    && action().op() == Call.Op.ACT
                    && !point.negative()
                    && !boardBefore().isEmpty()
                    && !showsAMove();
        }
        return judgesMove() && symptom == Symptom.REFUSES;
    }

    /** The step of its call, which for a look is the one before it. */
    int actionStep() {
        return run.trial().actionAt(step);
    }

    /** All that a card may name of it. Only the cases of undo have a refusal or a second set-up before their call on purpose. */
    List<Trait> circumstances() {
        List<Trait> traits = new ArrayList<>(point.traits());
        traits.removeIf(trait -> trait.kind() == Trait.Kind.METHOD && action().op() != Call.Op.ACT);
        point.restsOn().stream()
                .filter(other -> action().op() == Call.Op.MOVE && !point.negative() && !CommonRules.contains(other))
                .forEach(other -> traits.add(new Trait(Trait.Kind.RULE, other.sentence())));
        run.historyAt(actionStep()).stream()
                .filter(trait -> trait.kind() == Trait.Kind.AFTER_METHOD
                        || (trait.kind() == Trait.Kind.MOVES_BEFORE && isOfAPart() && action().op() != Call.Op.KEEP)
                        || rule().topic().equals(Topic.UNDO))
                .forEach(traits::add);
        return traits;
    }

    /** Whether its game has had a move before its call. */
    boolean followsAMove() {
        return IntStream.range(0, actionStep())
                .anyMatch(earlier -> run.call(earlier).op() == Call.Op.MOVE);
    }

    /** Whether both are about illegal moves along one kind of line, each of more than a step. */
    boolean isIllegalAlong(Observation other) {
        if (!point.negative()
                || !isLike(other)
                || !(action() instanceof Call.MakeMove own && other.action() instanceof Call.MakeMove theirs)) {
            return false;
        }
        int[] one = span(own.move());
        int[] two = span(theirs.move());
        return Math.max(one[0], one[1]) > 1 && Math.max(two[0], two[1]) > 1 && one[0] * two[1] == one[1] * two[0];
    }

    public boolean isOfASingleStep() {
        return action() instanceof Call.MakeMove make
                && IntStream.of(span(make.move())).allMatch(length -> length <= 1);
    }

    private static int[] span(Move move) {
        return new int[] {
            Math.abs(move.to().file() - move.from().file()),
            Math.abs(move.to().rank() - move.from().rank())
        };
    }

    /** Whether a game that should have ended is said to go on with the side that has just moved. */
    boolean keepsTheTurn() {
        return point.aspect() == Aspect.END
                && action().op() == Call.Op.MOVE
                && run.reply(step).orElse(null) instanceof Reply.Standing said
                && point.trait(Trait.Kind.SIDE)
                        .map(side -> side.toUpperCase(Locale.ROOT) + "_TURN")
                        .equals(Optional.of(said.status().name()));
    }

    boolean saysTheGameIsOver() {
        return run.reply(step).orElse(null) instanceof Reply.Standing said && !Colour.isToMove(said.status());
    }

    boolean isRefusedAs(MoveError error) {
        return run.reply(step).orElse(null) instanceof Reply.Refused refused && refused.error() == error;
    }

    /** Whether both are moves that were refused with one error. */
    boolean isRefusedLike(Observation other) {
        return run.call(step).op() == Call.Op.MOVE
                && run.reply(step).filter(Reply.Refused.class::isInstance).isPresent()
                && run.reply(step).equals(other.run.reply(other.step));
    }

    boolean isOfItsPiecesRule() {
        return point.trait(Trait.Kind.PIECE).equals(Optional.of(rule().topic().id()));
    }

    /** Whether the two could have gone wrong in the same way. */
    boolean isLike(Observation other) {
        return point.aspect() == other.point.aspect() && point.negative() == other.point.negative();
    }

    /** Saving and loading test the same rules, and that one works says nothing of the other. */
    boolean keepsOtherwiseThan(Observation other) {
        return action() instanceof Call.Keep own
                && other.action() instanceof Call.Keep theirs
                && own.step() != theirs.step();
    }

    boolean isOfTheSideOf(Observation other) {
        return point.trait(Trait.Kind.SIDE).equals(other.point.trait(Trait.Kind.SIDE));
    }

    /** For a wrong one. */
    public Finding finding() {
        return run.failingAt(step);
    }

    /** Where the program crashed or hung, the same for all that one line causes; nothing if it answered. */
    Optional<String> site() {
        if (symptom == Symptom.UNWRITTEN) {
            Call.Op op = run.call(step).op();
            return Optional.of(
                    op == Call.Op.MOVE
                            ? "unwritten " + point.trait(Trait.Kind.PIECE).orElse("")
                            : Call.method(run.call(step)));
        }
        if (run.reply(step).orElse(null) instanceof Reply.Threw threw) {
            String frame = threw.frames().stream()
                    .findFirst()
                    .orElse(run.call(step).op().name());

            return Optional.of(threw.type() + (threw.type().endsWith("Error") ? loopingPart() : frame));
        }
        return run.stoppedAt(step)
                ? run.stop().map(stop -> stop.getClass().getSimpleName() + loopingPart())
                : Optional.empty();
    }

    /** Whether it is about the thing that its rule is for. That {@code save} leaves the board alone does not show that it saves. */
    boolean isMain() {
        if (isOfAPart()) {
            // To say that it has undone, saved or loaded shows nothing yet.
            boolean onlyClaims = point.aspect() == Aspect.ANSWER
                    && !point.negative()
                    && List.of(Call.Op.UNDO, Call.Op.KEEP).contains(action().op())
                    && !rule().topic().equals(KeepingRules.LOGIN);
            return wrong() || !(onlyClaims || isNoMoreThanAReturn(run.expected(step)));
        }
        Aspect aspect = point.aspect();
        int action = actionStep();
        Call.Op op = run.call(action).op();
        if (aspect == Aspect.ERROR_NAME || aspect == Aspect.END) {
            return rule().equals(CommonRules.NAMES_ERROR)
                    || (aspect == Aspect.END
                            && (rule().equals(CommonRules.GOES_ON)
                                    || (!CommonRules.contains(rule())
                                            && (point.negative() || Expectation.endsTheGame(run.expected(step))))));
        }
        if (op == Call.Op.PIECE_AT && rule().equals(CommonRules.OPENING)) {
            return true;
        }
        if (op == Call.Op.MOVE) {
            return !point.suspects() && (aspect == Aspect.ANSWER || !rule().equals(CommonRules.OVER_REFUSES));
        }
        if (aspect == Aspect.TURN) {
            return rule().equals(CommonRules.FIRST_TURN) || rule().equals(CommonRules.LOADS_TURN);
        }
        boolean changesBoard = action + 1 < run.size()
                && !run.trial()
                        .steps()
                        .get(action)
                        .asked()
                        .before()
                        .equals(run.trial().steps().get(action + 1).asked().before());
        boolean isForTheBoard = op == Call.Op.START
                || op == Call.Op.NEW_GAME
                || rule().equals(CommonRules.BAD_BOARD_CHANGES_NOTHING)
                || rule().equals(CommonRules.PLAYS_FILE)
                || rule().equals(CommonRules.PLAYS_ON)
                || (!point.negative() && (op == Call.Op.LOAD || op == Call.Op.UNDO));
        return aspect == Aspect.BOARD
                ? isForTheBoard && (changesBoard || point.negative())
                : wrong() || !(isForTheBoard || run.expected(step) instanceof Expectation.Returns);
    }

    private static boolean isNoMoreThanAReturn(Expectation expected) {
        return expected instanceof Expectation.Returns
                || expected instanceof Expectation.Noted
                || expected.equals(Expectation.ACCEPTED);
    }

    /** Whether its game was observed in parts. */
    public boolean isOfAPart() {
        return run.inParts();
    }

    boolean plainlyLacks(Rule rule) {
        return lacked.contains(rule);
    }

    /** Whether the answer is just what the game gives without some rule, and not without this one. */
    boolean plainlyLacksAnother(Rule rule) {
        return !lacked.isEmpty() && !lacked.contains(rule);
    }

    /** Whether a model's move that should be refused has left another value of this aspect. */
    public boolean changesAtARefusal(Aspect aspect) {
        return symptom == Symptom.WRONG && point.aspect() == aspect && run.refusesAMove(actionStep());
    }

    public boolean changesTheBoardAtARefusedLoad() {
        return symptom == Symptom.WRONG
                && point.aspect() == Aspect.BOARD
                && action().op() == Call.Op.LOAD
                && rule().equals(CommonRules.BAD_BOARD_CHANGES_NOTHING);
    }

    /** Whether it is about what a model's program tells beside its board and status. */
    boolean isOfAFact() {
        return isOfAPart() && (point.aspect() == Aspect.FACT || point.aspect() == Aspect.TURN);
    }

    /** Each wrong cell of a model's board, or the wrong fact. */
    Set<MixUp> mixUps() {
        if (mixUps == null) {
            mixUps = findMixUps();
        }
        return mixUps;
    }

    private Set<MixUp> findMixUps() {
        Set<MixUp> found = new HashSet<>();
        if (!(run.reply(step).orElse(null) instanceof Reply.Printed reply && run.call(step) instanceof Call.Act look)) {
            return found;
        }
        String part = look.action().name();
        if (run.expected(step) instanceof Expectation.Shows right) {
            Grid wanted = Grid.parse(right.board());
            Grid shown = Grid.parse(Expectation.Shows.text(reply));
            for (int cell : wanted.differences(shown)) {
                found.add(new MixUp(
                        part, wanted.cells().get(cell), shown.at(cell / wanted.columns(), cell % wanted.columns())));
            }
        } else if (isOfAFact() && run.expected(step) instanceof Expectation.Prints right) {
            found.add(new MixUp(part, right.text(), String.join("\n", reply.items())));
        }
        return found;
    }

    /** Whether it rightly gives the value that was mixed up with another. */
    boolean shows(MixUp mixUp) {
        if (wrong()
                || run.isWrong(step)
                || !(run.call(step) instanceof Call.Act look
                        && look.action().name().equals(mixUp.part()))) {
            return false;
        }
        return run.expected(step) instanceof Expectation.Shows shown
                ? Grid.parse(shown.board()).count(mixUp.right()) > 0
                : run.expected(step).equals(new Expectation.Prints(mixUp.right()));
    }

    /** Whether both are answers to the same look. */
    boolean isOfThePartOf(Observation other) {
        return run.call(step).equals(other.run.call(other.step));
    }

    boolean wouldBeRightWith(Observation other) {
        return other.run.reply(other.step).filter(run.expected(step)::metBy).isPresent();
    }

    /** Whether both come of one method, given the same words. */
    boolean isOfTheCallOf(Observation other) {
        return point.trait(Trait.Kind.METHOD).equals(other.point.trait(Trait.Kind.METHOD))
                && point.trait(Trait.Kind.ARGUMENT).equals(other.point.trait(Trait.Kind.ARGUMENT));
    }

    /** The game's own rules that the looks after an accepted move would test, such as the ending that it brings. */
    List<Rule> outcomes() {
        List<Rule> rules = new ArrayList<>();
        for (int look = step + 1;
                judgesMove() && look < run.size() && run.call(look).op().looks();
                look++) {
            run.trial().steps().get(look).points().stream()
                    .filter(later -> !later.negative() && !CommonRules.contains(later.rule()))
                    .forEach(later -> rules.add(later.rule()));
        }
        return rules;
    }

    /** A moved piece and the one that the program shows it to have become, if the rest of its board is right. */
    Optional<Set<Character>> changeOfKind(Board board) {
        return run.reply(step).orElse(null) instanceof Reply.Letters shown
                ? changeOfKind(board, shown.letters())
                : Optional.empty();
    }

    /** A moved piece and the one that the rules turn it into. */
    Optional<Set<Character>> promotion(Board board) {
        return run.expected(step) instanceof Expectation.WholeBoard right
                ? changeOfKind(board, right.letters())
                : Optional.empty();
    }

    private Optional<Set<Character>> changeOfKind(Board board, String shown) {
        if (!(action() instanceof Call.MakeMove make
                && showsAMove()
                && run.expected(step) instanceof Expectation.WholeBoard right
                && shown.length() == board.size()
                && !make.move().equals(Move.PASS))) {
            return Optional.empty();
        }
        String before = run.trial().steps().get(actionStep()).asked().before();
        int to = board.cell(make.move().to());
        char moved = before.charAt(board.cell(make.move().from()));
        char landed = shown.charAt(to);
        boolean restIsRight = shown.equals(
                right.letters().substring(0, to) + landed + right.letters().substring(to + 1));
        return restIsRight && moved != Position.EMPTY && landed != moved && landed != before.charAt(to)
                ? Optional.of(Set.of(moved, landed))
                : Optional.empty();
    }

    /** A crash gives no wrong answer, a move that is left unmade changes no board, and chance only adds to a board that a call is to change. */
    boolean canLeadTo(Observation other) {
        if (point.aspect() == Aspect.CHANCE) {
            return !other.run.refusesAMove(other.actionStep())
                    && List.of(Aspect.CHANCE, Aspect.BOARD).contains(other.point.aspect());
        }
        return site().isEmpty() && !(other.changesTheBoard() && leavesALegalMoveUnmade());
    }

    /** Whether it shows a board that a model's move has changed, legal or not. */
    private boolean changesTheBoard() {
        return point.aspect() == Aspect.BOARD && action().op() == Call.Op.ACT && run.changesTheBoard(step);
    }

    /** Whether it shows a board that an accepted move has changed, rightly or not. */
    boolean showsAMove() {
        if (isOfAPart()) {
            return !point.negative() && changesTheBoard();
        }
        int action = actionStep();
        return point.aspect() == Aspect.BOARD
                && run.call(action).op() == Call.Op.MOVE
                && run.expected(action).equals(Expectation.ACCEPTED)
                && !run.reply(step)
                        .equals(Optional.of(new Reply.Letters(
                                run.trial().steps().get(action).asked().before())));
    }

    /** A loop or a recursion is cut short on any of its lines, so only the methods that ask no rule of a move are told apart. */
    private String loopingPart() {
        Call.Op op = run.call(step).op();
        return op == Call.Op.UNDO || op == Call.Op.SAVE || rule().topic().equals(Topic.BAD_BOARD) ? op.name() : "";
    }
}
