package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.assignment.Plan;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.MoveTraits;
import arbiter.game.rulebook.Scene;
import arbiter.game.rulebook.Trait;
import arbiter.game.search.Situation;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The cases of the bonus methods, on the situations of the rules of play. */
record BonusCases(List<Situation> situations, List<Scene> games) {
    private static final int MOST_TARGET_CASES = 40;
    private static final int MOST_UNDO_CASES = 24;

    /** The first few situations that differ in one of some respects. */
    private List<Situation> varied(int most, Predicate<Situation> wanted, Function<Situation, List<Object>> respects) {
        Set<Object> seen = new HashSet<>();
        List<Situation> chosen = new ArrayList<>();
        List<Situation> mixed = new ArrayList<>(situations);
        Collections.shuffle(mixed, new Random(situations.size()));
        for (int respect = 0; chosen.size() < most && respect < 4; respect++) {
            for (Situation one : mixed) {
                List<Object> values = wanted.test(one) && chosen.size() < most ? respects.apply(one) : List.of();
                if (respect < values.size() && !seen.contains(List.of(respect, values.get(respect)))) {
                    chosen.add(one);
                    for (int i = 0; i < values.size(); i++) {
                        seen.add(List.of(i, values.get(i)));
                    }
                }
            }
        }
        return chosen;
    }

    List<Draft> targets() {
        List<Draft> drafts = new ArrayList<>();
        Predicate<Situation> onBoard = one -> !one.moves().isEmpty()
                && !CommonRules.contains(one.rule())
                && !one.move().equals(Move.PASS);
        for (Situation one : varied(
                MOST_TARGET_CASES,
                onBoard,
                one -> List.of(
                        List.of(one.rule(), one.legal()),
                        List.of(one.legal(), one.move().to().file()),
                        List.of(one.legal(), one.move().to().rank()),
                        List.of(one.side(), one.scene().piece(one.move()))))) {
            drafts.add(Draft.at(
                    CommonRules.LISTS_TARGETS,
                    one.scene(),
                    targets(one.scene(), square -> square.equals(one.move().from()) || hasMove(one.scene(), square))));
        }
        for (Scene scene : games) {
            drafts.add(Draft.at(CommonRules.NO_TARGETS, scene, targets(scene, square -> !hasMove(scene, square))));
        }
        return drafts;
    }

    private static boolean hasMove(Scene scene, Square from) {
        return scene.legal().stream().anyMatch(legal -> legal.move().from().equals(from));
    }

    private static List<Plan.Ask> targets(Scene scene, Predicate<Square> wanted) {
        Rules rules = scene.book().rules();
        List<Square> squares = rules.board().squares();
        // Where pieces only move, one empty square says as much as all.
        return squares.stream()
                .filter(wanted)
                .filter(square -> rules.places()
                        || scene.position().at(square) != Position.EMPTY
                        || rules.board().cell(square) == scene.position().find(Position.EMPTY))
                .map(square -> new Plan.Ask(new Call.Targets(square)))
                .toList();
    }

    List<Draft> checks() {
        return situations.stream()
                .filter(one -> one.rule().equals(CommonRules.TELLS_CHECK))
                .map(one -> Draft.at(
                        CommonRules.TELLS_CHECK, one.scene(), Approach.asks(Call.IN_CHECK, Call.BOARD, Call.STATUS)))
                .toList();
    }

    List<Draft> undos() {
        List<Draft> drafts = new ArrayList<>();
        Predicate<Situation> goesOn =
                one -> one.legal() && !one.scene().then(one.move()).over();
        for (Situation one : varied(
                MOST_UNDO_CASES,
                goesOn,
                one -> List.of(one.rule(), List.of(one.side(), one.scene().label(one.move()))))) {
            drafts.add(takingBack(CommonRules.UNDOES, one));
        }
        new RuleCases(situations).endings().forEach(one -> drafts.add(takingBack(CommonRules.UNDO_AFTER_END, one)));
        for (Scene scene : games) {
            List<Plan.Ask> steps = new ArrayList<>();
            scene.moves().forEach(move -> steps.addAll(Approach.asks(Call.UNDO, Call.STATUS)));
            if (scene.moves().size() > 1) {
                drafts.add(Draft.at(CommonRules.UNDO_REPEATS, scene, steps));
            }
        }
        // Whether a load forgets the moves before it is left open.
        Scene opening =
                Scene.at(games.get(0).book(), games.get(0).book().rules().opening());
        Plan.Ask first = Plan.Ask.accepted(opening.legal().get(0).move());
        for (List<Plan.Ask> before : List.of(
                List.<Plan.Ask>of(),
                List.of(first, new Plan.Ask(Call.UNDO)),
                List.of(first, new Plan.Ask(Call.NEW_GAME)))) {
            drafts.add(Draft.at(
                    CommonRules.NOTHING_TO_UNDO,
                    opening,
                    Stream.concat(before.stream(), Approach.asks(Call.UNDO, Call.STATUS).stream())
                            .toList()));
        }
        situations.stream()
                .map(Situation::scene)
                .filter(scene -> scene.moves().isEmpty()
                        && !scene.over()
                        && !scene.start().equals(opening.start()))
                .findFirst()
                .ifPresent(loaded -> drafts.add(
                        Draft.at(CommonRules.NOTHING_TO_UNDO, loaded, Approach.asks(Call.UNDO, Call.STATUS))));
        return drafts;
    }

    /** The move is then made again, which shows whether all that it depends on is back. */
    private static Draft takingBack(Rule rule, Situation one) {
        Call move = new Call.MakeMove(one.move());
        return Draft.at(rule, one.scene(), Approach.asks(move, Call.STATUS, Call.UNDO, Call.STATUS, move, Call.STATUS));
    }

    private static boolean isLost(Scene scene) {
        Lookahead ahead = new Lookahead(scene.book().rules());
        return scene.legal().stream().allMatch(legal -> ahead.loses(scene.position(), legal.move()));
    }

    List<Draft> choices() {
        List<Scene> scenes = new ArrayList<>();
        varied(
                        6,
                        one -> !one.moves().isEmpty() && !CommonRules.contains(one.rule()),
                        one -> List.of(
                                one.scene().legal().size() == 1,
                                List.of(one.side(), one.scene().moves().isEmpty()),
                                one.rule().topic()))
                .forEach(one -> scenes.add(one.scene()));
        // Where every move loses, a player that wants a good one has none.
        situations.stream()
                .map(Situation::scene)
                .filter(BonusCases::isLost)
                .findFirst()
                .ifPresent(scenes::add);
        // Where there is one move only, a player that overlooks an edge has none.
        Set<Trait> edges = new HashSet<>();
        for (Situation one : situations) {
            if (one.legal()
                    && one.scene().legal().size() == 1
                    && edges.addAll(MoveTraits.of(one.scene(), one.move()).stream()
                            .filter(trait -> trait.kind() == Trait.Kind.EDGE)
                            .toList())) {
                scenes.add(one.scene());
            }
        }
        return scenes.stream()
                .map(scene ->
                        Draft.at(CommonRules.CHOOSES_LEGALLY, scene, Approach.asks(Call.CHOOSE_MOVE, Call.STATUS)))
                .toList();
    }
}
