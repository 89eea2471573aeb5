package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.assignment.Plan;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Scene;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Calls each method in each state of a game. The method must answer rightly there, and keep the state or forget it as it should. */
record StateCases(List<GameState> states) {
    private static final int MOST_SQUARES = 8;
    private static final int REPEATS = 5;
    private static final Plan.Ask STATUS = new Plan.Ask(Call.STATUS);

    private Stream<GameState> goingOn() {
        return states.stream().filter(state -> !state.scene().over());
    }

    private static List<Plan.Ask> making(Scene scene, Move move) {
        return List.of(scene.allows(move) ? Plan.Ask.accepted(move) : Plan.Ask.refused(move), STATUS);
    }

    private static List<Plan.Ask> probing(GameState state) {
        return making(state.scene(), state.probe());
    }

    /** Calls that change nothing, and then the probe. */
    private static Draft keeping(Rule rule, GameState state, List<Plan.Ask> calls) {
        return Draft.at(rule, state.scene(), joined(List.of(calls, probing(state))));
    }

    /** A question before the last move, after it, and after the probe, so that an answer which is kept shows. */
    private static Draft asking(Rule rule, GameState state, Function<Scene, List<Plan.Ask>> question) {
        return Draft.at(
                rule,
                state.before(),
                joined(List.of(
                        question.apply(state.before()),
                        making(state.before(), state.last()),
                        question.apply(state.scene()),
                        probing(state),
                        question.apply(state.after()))));
    }

    private static List<Plan.Ask> joined(List<List<Plan.Ask>> parts) {
        return parts.stream().flatMap(List::stream).toList();
    }

    private static List<Plan.Ask> refusals(Scene scene) {
        return WrongMoves.oneOfEachKind(scene).stream()
                .map(move -> RuleCases.ask(scene, move))
                .toList();
    }

    List<Draft> refusedMoves() {
        return goingOn()
                .map(state -> keeping(CommonRules.REFUSAL_CHANGES_NOTHING, state, refusals(state.scene())))
                .toList();
    }

    /** The boards name the other side, since a reader may take the turn from a file before it finds the error. */
    List<Draft> refusedBoards() {
        List<Draft> drafts = new ArrayList<>();
        for (GameState state : states) {
            Position other =
                    state.rules().opening().with(state.scene().position().turn().other());
            List<Plan.Ask> loads = new ArrayList<>();
            for (SpoiltBoards.Refused board : new SpoiltBoards(state.rules()).oneForEachError(other)) {
                loads.addAll(Approach.asks(new Call.Load(board.text()), Call.BOARD, Call.STATUS));
            }
            drafts.add(keeping(CommonRules.BAD_BOARD_CHANGES_NOTHING, state, loads));
        }
        return drafts;
    }

    List<Draft> saves() {
        return goingOn()
                .map(state -> asking(
                        CommonRules.SAVES, state, scene -> isSaved(scene) ? Approach.asks(Call.SAVE) : List.of()))
                .toList();
    }

    /** The handouts leave open what is saved of a game that is over, or that no board file can hold. */
    static boolean isSaved(Scene scene) {
        return !scene.over() && scene.book().rules().plausible(scene.position());
    }

    List<Draft> targets() {
        List<Draft> drafts = new ArrayList<>();
        for (GameState state : goingOn().toList()) {
            List<Plan.Ask> asks = Stream.concat(
                            Stream.of(state.probe(), state.last()), GameState.movesOfBothSides(state.scene()))
                    .map(Move::from)
                    .filter(state.rules().board()::contains)
                    .distinct()
                    .limit(MOST_SQUARES)
                    .map(square -> new Plan.Ask(new Call.Targets(square)))
                    .toList();
            drafts.add(asking(CommonRules.LISTS_TARGETS, state, scene -> scene.over() ? List.of() : asks));
        }
        return drafts;
    }

    /** Once the game is over, only a mate has a clear answer. */
    List<Draft> checks() {
        return states.stream()
                .filter(state -> state.rules().hasCheck())
                .map(state -> asking(
                        CommonRules.TELLS_CHECK,
                        state,
                        scene -> scene.over()
                                        && state.rules()
                                                .checked(scene.position())
                                                .isEmpty()
                                ? List.of()
                                : Approach.asks(Call.IN_CHECK)))
                .toList();
    }

    /** One call to a case, since a machine may use the case's whole time for it. */
    List<Draft> choices() {
        return goingOn()
                .map(state -> keeping(CommonRules.CHOOSES_LEGALLY, state, Approach.asks(Call.CHOOSE_MOVE, Call.STATUS)))
                .toList();
    }

    /** A move that is taken back leaves the state, and a refused one is none to take back. */
    List<Draft> undos() {
        List<Plan.Ask> undo = Approach.asks(Call.UNDO, Call.STATUS);
        List<Draft> drafts = new ArrayList<>();
        for (GameState state : goingOn().toList()) {
            Scene scene = state.scene();
            drafts.add(keeping(
                    CommonRules.UNDOES,
                    state,
                    joined(List.of(making(scene, scene.legal().get(0).move()), undo))));
            drafts.add(keeping(
                    CommonRules.UNDOES,
                    state,
                    joined(List.of(refusals(scene), undo, making(state.before(), state.last())))));
        }
        drafts.addAll(againAndAgain(CommonRules.UNDOES, Call.UNDO));
        return drafts;
    }

    /** Where a saved file holds more than the board and the turn, it shows what a new game has kept of the old. */
    List<Draft> restarts() {
        List<Draft> drafts = new ArrayList<>();
        for (GameState state : states) {
            Rules rules = state.rules();
            Scene fresh = Scene.at(state.scene().book(), rules.opening());
            boolean savesMore = !rules.files()
                    .write(rules.opening())
                    .equals(rules.files()
                            .write(rules.opening().rememberingAs(state.scene().position())));
            drafts.add(Draft.at(
                    CommonRules.RESTARTS,
                    state.scene(),
                    joined(List.of(
                            Approach.asks(Call.NEW_GAME, Call.STATUS),
                            savesMore ? Approach.asks(Call.SAVE) : List.of(),
                            making(fresh, fresh.legal().get(0).move())))));
        }
        drafts.addAll(againAndAgain(CommonRules.RESTARTS, Call.NEW_GAME));
        return drafts;
    }

    /** A first move, and a call that goes back on it. What a game counts, such as its positions, shows only once it has added up. */
    private List<Draft> againAndAgain(Rule rule, Call back) {
        if (states.isEmpty()) {
            return List.of();
        }
        Scene opening =
                Scene.at(states.get(0).scene().book(), states.get(0).rules().opening());
        List<Plan.Ask> once =
                joined(List.of(making(opening, opening.legal().get(0).move()), Approach.asks(back, Call.STATUS)));
        return List.of(Draft.at(rule, opening, joined(Collections.nCopies(REPEATS, once))));
    }

    /** Each state is left for the start of the next one's game, which is then played. Each is also loaded from a file of its own. */
    List<Draft> loads() {
        List<Draft> drafts = new ArrayList<>();
        // Every game begins with newGame(), so a wrong count of the opening after a load could as well be that
        // method's.
        List<GameState> others =
                states.stream().filter(state -> !state.comesBackToTheOpening()).toList();
        for (int i = 0; i < states.size() && !others.isEmpty(); i++) {
            GameState next = others.get((i + 1) % others.size());
            List<Plan.Ask> steps = new ArrayList<>(Approach.asks(
                    new Call.Load(next.rules().files().write(next.scene().start())), Call.STATUS));
            next.scene().moves().forEach(move -> steps.add(Plan.Ask.accepted(move)));
            steps.addAll(probing(next));
            drafts.add(Draft.at(CommonRules.LOAD_REPLACES, states.get(i).scene(), steps));
        }
        for (GameState state : states) {
            state.loaded().ifPresent(loaded -> drafts.add(keeping(CommonRules.LOADS_STATE, loaded, List.of())));
        }
        return drafts;
    }

    /** The state is reached within one file, and between two. Each file counts its own steps. */
    List<Draft> moveFiles() {
        List<Draft> drafts = new ArrayList<>();
        for (GameState state : states) {
            Scene before = state.before();
            List<Move> wrong =
                    WrongMoves.oneOfEachKind(before).stream().limit(1).toList();
            Rule rule = !state.scene().allows(state.probe())
                    ? CommonRules.SKIPS_REFUSED
                    : before.position().equals(state.rules().opening()) ? CommonRules.PLAYS_FILE : CommonRules.PLAYS_ON;
            drafts.add(Draft.at(rule, before, FileCases.playing(before, List.of(state.last(), state.probe()))));
            drafts.add(Draft.at(
                    CommonRules.SKIPS_REFUSED,
                    before,
                    joined(List.of(
                            FileCases.playing(
                                    before,
                                    Stream.concat(wrong.stream(), Stream.of(state.last()))
                                            .toList()),
                            FileCases.playing(state.scene(), List.of(state.last(), state.probe()))))));
        }
        return drafts;
    }
}
