package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.Topic;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Scene;
import arbiter.game.search.Situation;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The cases of the rules of play, one for each situation. */
record RuleCases(List<Situation> situations) {
    private static final int CASES_AFTER_THE_END = 6;
    private static final int MOST_PLACEMENTS = 24;

    List<Draft> all() {
        List<Draft> drafts = new ArrayList<>();
        for (Situation one : situations) {
            if (!one.moves().isEmpty()) {
                List<Plan.Ask> steps = new ArrayList<>();
                tried(one).forEach(move -> steps.add(ask(one.scene(), move)));
                steps.add(new Plan.Ask(Call.STATUS));
                MovePoints points = new MovePoints(one.scene(), one.move());
                boolean ofTheTurn = one.legal()
                        && !points.answer().rule().equals(one.rule())
                        && !points.board().rule().equals(one.rule());
                drafts.add(Draft.at(one.rule(), one.scene(), steps)
                        .orOf(List.of(
                                ofTheTurn
                                        ? Topic.TURN
                                        : new Topic(
                                                one.scene().piece(one.move()).name()),
                                Topic.TURN)));
            }
        }
        drafts.addAll(namingErrors());
        drafts.addAll(afterTheEnd());
        return drafts;
    }

    /** A refusal changes nothing, so after one placement a case tries others that the same rule forbids. */
    private static List<Move> tried(Situation one) {
        Scene scene = one.scene();
        if (one.legal() || !scene.places(one.move()) || CommonRules.contains(one.rule())) {
            return one.moves();
        }
        List<Move> others = new ArrayList<>(
                scene.book().rules().board().squares().stream().map(Move::place).toList());
        Collections.shuffle(others, new Random(one.move().toString().hashCode()));
        return Stream.concat(
                        one.moves().stream(),
                        others.stream()
                                .filter(move -> !scene.allows(move)
                                        && new MovePoints(scene, move)
                                                .answer()
                                                .rule()
                                                .equals(one.rule())))
                .distinct()
                .limit(MOST_PLACEMENTS)
                .toList();
    }

    /** A refusal is expected under its own name, unless the handouts leave room for another. */
    static Plan.Ask ask(Scene scene, Move move) {
        return scene.allows(move)
                ? Plan.Ask.accepted(move)
                : new Plan.Ask(
                        new Call.MakeMove(move), new Expectation.Refusal(names(scene, move), Reply.Refused.NO_LINE));
    }

    static List<Enum<?>> names(Scene scene, Move move) {
        MoveError error = scene.refusal(move).orElseThrow();
        Rules rules = scene.book().rules();
        if (error == MoveError.GAME_OVER || (move.from().equals(move.to()) && !scene.places(move))) {
            return List.of();
        }
        if (!move.equals(Move.PASS) && !scene.places(move) && !rules.board().contains(move.from())) {
            return List.of(error, MoveError.INVALID_FROM_POSITION);
        }
        if (error == MoveError.INVALID_FROM_POSITION
                && !rules.ordersErrors()
                && rules.pieces().owns(scene.position().turn(), scene.position().at(move.to()))) {
            return List.of(error, MoveError.INVALID_TO_POSITION);
        }
        // Where a game has check, a move may well break its pattern and expose the king too.
        boolean either = rules.hasCheck() && error == MoveError.INVALID_MOVE_PATTERN;
        // A move of two pieces, as castling is, has conditions of its own that forbid the same.
        boolean byCheck = error == MoveError.LEAVES_CHECK
                && rules.after(scene.position(), move).count(Position.EMPTY)
                        == scene.position().count(Position.EMPTY)
                && !rules.after(scene.position(), move)
                        .letters()
                        .equals(scene.position()
                                .moved(
                                        rules.board().cell(move.from()),
                                        rules.board().cell(move.to()))
                                .letters());
        return either || byCheck ? List.of(MoveError.INVALID_MOVE_PATTERN, MoveError.LEAVES_CHECK) : List.of(error);
    }

    /** The name of a refusal is tested on those of different rules. */
    private List<Draft> namingErrors() {
        Set<Object> seen = new HashSet<>();
        return situations.stream()
                .filter(one -> !one.moves().isEmpty()
                        && one.scene().refusal(one.move()).equals(Optional.of(MoveError.INVALID_MOVE_PATTERN))
                        && seen.add(List.of(one.side(), one.rule().topic())))
                .limit(2)
                .map(one -> Draft.at(
                        CommonRules.NAMES_ERROR,
                        one.scene(),
                        List.of(ask(one.scene(), one.move()), new Plan.Ask(Call.STATUS))))
                .toList();
    }

    /** The situations whose move ends the game, one for each rule and side. */
    List<Situation> endings() {
        Set<List<Object>> seen = new HashSet<>();
        return situations.stream()
                .filter(one -> one.legal()
                        && one.scene().then(one.move()).over()
                        && new MovePoints(one.scene(), one.move())
                                .status()
                                .get(0)
                                .rule()
                                .equals(one.rule())
                        && seen.add(List.of(one.rule(), one.side())))
                .toList();
    }

    /** A like ending after which the next side could still move, since only that shows a program that plays on. */
    private Situation leavingAMove(Situation ending) {
        for (Situation one : situations) {
            if (one.legal() && one.rule().equals(ending.rule()) && one.side().equals(ending.side())) {
                Scene end = one.scene().then(one.move());
                if (end.over() && !end.book().rules().moves(end.position()).isEmpty()) {
                    return one;
                }
            }
        }
        return ending;
    }

    private List<Draft> afterTheEnd() {
        List<Draft> drafts = new ArrayList<>();
        for (Situation one : endings().stream()
                .limit(CASES_AFTER_THE_END)
                .map(this::leavingAMove)
                .toList()) {
            Scene end = one.scene().then(one.move());
            List<Plan.Ask> steps = new ArrayList<>(List.of(Plan.Ask.accepted(one.move()), new Plan.Ask(Call.STATUS)));
            for (Side side : Side.values()) {
                end.book().rules().moves(end.position().with(side)).stream()
                        .limit(1)
                        .forEach(legal -> steps.add(Plan.Ask.refused(legal.move())));
            }
            steps.addAll(List.of(Plan.Ask.refused(one.move()), new Plan.Ask(Call.STATUS)));
            drafts.add(Draft.at(CommonRules.OVER_REFUSES, one.scene(), steps));
        }
        return drafts;
    }
}
