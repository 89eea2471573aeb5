package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.search.Situation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A scene in which a program holds more than its board shows, such as a right that is lost, a second move or a result.
 *
 * @param probe a move whose outcome shows whether it still does
 */
record GameState(Scene scene, Move probe) {
    private static final int MOST_OF_A_SORT = 4;

    /** One of each kind that the situations have. Each is at least one move into its game. */
    static List<GameState> among(List<Situation> situations, List<Scene> games) {
        List<GameState> states = new ArrayList<>();
        games.stream().filter(scene -> !scene.moves().isEmpty()).limit(2).forEach(scene -> states.add(goingOn(scene)));
        states.addAll(remembering(situations));
        situations.stream()
                .filter(Situation::legal)
                .map(one -> one.scene().then(one.move()))
                .filter(after -> after.movesAgain() && !after.over())
                .findFirst()
                .ifPresent(after -> states.add(goingOn(after)));
        Set<Object> seen = new HashSet<>();
        new RuleCases(situations)
                .endings().stream()
                        .filter(one -> seen.add(one.rule()))
                        .limit(MOST_OF_A_SORT)
                        .forEach(one -> states.add(ended(one)));
        return states;
    }

    private static GameState goingOn(Scene scene) {
        return new GameState(scene, scene.legal().get(0).move());
    }

    private static GameState ended(Situation last) {
        Scene end = last.scene().then(last.move());
        return new GameState(end, movesOfBothSides(end).findFirst().orElse(last.move()));
    }

    /** Those that the pieces could make, were it their turn in a game that goes on. */
    static Stream<Move> movesOfBothSides(Scene scene) {
        Side turn = scene.position().turn();
        return Stream.of(turn, turn.other())
                .flatMap(side -> scene.book().rules().moves(scene.position().with(side)).stream())
                .map(LegalMove::move);
    }

    private static List<GameState> remembering(List<Situation> situations) {
        Set<Object> seen = new HashSet<>();
        return situations.stream()
                .filter(one -> !one.moves().isEmpty() && !one.scene().moves().isEmpty())
                .sorted(Comparator.comparingInt(one -> one.scene().moves().size()))
                .filter(one -> new GameState(one.scene(), one.move()).dependsOnEarlierMoves()
                        && seen.add(List.of(one.rule().topic(), one.legal())))
                .limit(MOST_OF_A_SORT)
                .map(one -> new GameState(one.scene(), one.move()))
                .toList();
    }

    private boolean dependsOnEarlierMoves() {
        Position position = scene.position();
        return Stream.of(position.remembering(null), position.rememberingAs(scene.start()))
                .anyMatch(
                        other -> !outcome(Scene.at(scene.book(), other), probe).equals(outcome(scene, probe)));
    }

    /** The same state with no moves before it, if a board file can hold what the probe shows. */
    Optional<GameState> loaded() {
        if (!StateCases.isSaved(scene) || !dependsOnEarlierMoves()) {
            return Optional.empty();
        }
        return Rulebook.reloaded(rules(), scene.position())
                .map(read -> new GameState(Scene.at(scene.book(), read), probe))
                .filter(read -> outcome(read.scene(), probe).equals(outcome(scene, probe)));
    }

    private static Object outcome(Scene scene, Move move) {
        return scene.allows(move) ? scene.then(move).status() : "refused";
    }

    boolean comesBackToTheOpening() {
        return Stream.of(scene, after())
                .anyMatch(
                        one -> one.position().letters().equals(rules().opening().letters()));
    }

    Rules rules() {
        return scene.book().rules();
    }

    Scene before() {
        return scene.earlier().orElseThrow();
    }

    Move last() {
        return scene.moves().get(scene.moves().size() - 1);
    }

    Scene after() {
        return scene.allows(probe) ? scene.then(probe) : scene;
    }
}
