package arbiter.assignment.generate;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.game.FileFormat;
import arbiter.game.LegalMove;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.Scene;
import arbiter.game.search.Situation;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The cases of loading, saving and move files.
 *
 * @param games a few moves into a game from the opening
 * @param boards scenes that start from a board file, some full and some nearly empty
 */
record FileCases(Rules rules, List<Situation> situations, List<Scene> games, List<Scene> boards) {
    List<Draft> loading() {
        List<Draft> drafts = new ArrayList<>();
        boards.forEach(board -> drafts.add(Draft.at(CommonRules.LOADS, board, List.of())));
        boards.stream().limit(4).forEach(board -> drafts.add(Draft.at(CommonRules.LOADS_TURN, board, List.of())));
        return drafts;
    }

    List<Draft> saving() {
        List<Scene> scenes = new ArrayList<>(
                List.of(Scene.at(games.get(0).book(), games.get(0).start())));
        scenes.addAll(games);
        scenes.addAll(boards);
        boards.stream()
                .limit(2)
                .forEach(board -> scenes.add(board.then(board.legal().get(0).move())));
        return scenes.stream()
                .filter(StateCases::isSaved)
                .map(scene -> Draft.at(CommonRules.SAVES, scene, Approach.asks(Call.SAVE, Call.BOARD, Call.STATUS)))
                .toList();
    }

    List<Draft> refusing() {
        List<Draft> drafts = new ArrayList<>();
        for (int i = 0; i < Math.min(2, boards.size()); i++) {
            for (SpoiltBoards.Refused board :
                    new SpoiltBoards(rules).refused(boards.get(i).start(), i == 0)) {
                Plan.Ask refused = new Plan.Ask(
                        new Call.Load(board.text()),
                        new Expectation.Refusal(List.of(board.error()), Reply.Refused.NO_LINE));
                drafts.add(new Draft(CommonRules.refusing(board.error()), Plan.of(Optional.empty(), List.of(refused))));
            }
        }
        try {
            rules.files().read("");
        } catch (InvalidBoardException empty) {
            // It lacks everything, so any error is right.
            Plan.Ask refused =
                    new Plan.Ask(new Call.Load(""), new Expectation.Refusal(List.of(), Reply.Refused.NO_LINE));
            drafts.add(new Draft(CommonRules.refusing(empty.error()), Plan.of(Optional.empty(), List.of(refused))));
        }
        return drafts;
    }

    List<Draft> moveFiles() {
        List<Draft> drafts = new ArrayList<>();
        for (Scene game : games) {
            Scene start = Scene.at(game.book(), game.start());
            List<Move> moves = game.moves();
            drafts.add(file(CommonRules.PLAYS_FILE, start, moves, scene -> Optional.empty()));
            drafts.add(file(CommonRules.SKIPS_REFUSED, start, moves, scene -> refusedStep(scene, moves.size())));
            drafts.add(file(
                    CommonRules.SKIPS_MALFORMED,
                    start,
                    moves,
                    scene -> Optional.of(scene.moves().isEmpty() ? "hello" : "??")
                            .filter(any -> scene.moves().size() % 3 == 0)));
            if (moves.size() > 1) {
                drafts.add(file(
                        CommonRules.PLAYS_ON,
                        start.then(moves.get(0)),
                        moves.subList(1, moves.size()),
                        scene -> Optional.empty()));
            }
        }

        Set<List<Object>> seen = new HashSet<>();
        for (Situation one : situations) {
            if (one.legal()
                    && !one.scene().start().equals(rules.opening())
                    && seen.add(List.of(
                            one.side(),
                            one.move().promotion(),
                            one.move().equals(Move.PASS),
                            one.scene().then(one.move()).over()))) {
                drafts.add(file(CommonRules.PLAYS_ON, one.scene(), List.of(one.move()), scene -> Optional.empty()));
            }
        }
        return drafts;
    }

    /** In turn a step that is off the board, the last one again, and one of the other side's. Files differ in which comes first. */
    private Optional<String> refusedStep(Scene scene, int first) {
        Move like = scene.legal().get(0).move();
        Square outside = new Square(like.to().file(), rules.board().height() + 1);
        List<Move> made = scene.moves();
        Stream<Move> wrong = switch ((made.size() + first) % 3) {
            case 0 -> Stream.of(scene.places(like) ? Move.place(outside) : new Move(like.from(), outside));
            case 1 -> made.isEmpty() ? othersMoves(scene) : Stream.of(made.get(made.size() - 1));
            default -> othersMoves(scene);
        };
        return wrong.filter(move -> !scene.allows(move))
                .findFirst()
                .map(move -> rules.files().step(move, scene.position().turn()));
    }

    private Draft file(Rule rule, Scene start, List<Move> moves, Function<Scene, Optional<String>> wrongStepBefore) {
        List<String> lines = new ArrayList<>();
        Scene scene = start;
        for (Move move : moves) {
            wrongStepBefore.apply(scene).ifPresent(lines::add);
            lines.add(rules.files().step(move, scene.position().turn()));
            scene = scene.then(move);
        }
        return Draft.at(rule, start, playingLines(start, lines));
    }

    /** A call of {@code play} on moves that may be refused, and a look at the status. */
    static List<Plan.Ask> playing(Scene start, List<Move> moves) {
        List<String> lines = new ArrayList<>();
        Scene scene = start;
        for (Move move : moves) {
            lines.add(scene.book().rules().files().step(move, scene.position().turn()));
            scene = scene.allows(move) ? scene.then(move) : scene;
        }
        return playingLines(start, lines);
    }

    private static List<Plan.Ask> playingLines(Scene start, List<String> lines) {
        FileFormat files = start.book().rules().files();
        List<Expectation.Skip> skips = new ArrayList<>();
        Scene scene = start;
        for (int i = 0; i < lines.size(); i++) {
            Optional<Move> move = files.move(lines.get(i), scene.position().turn());
            if (move.isEmpty()) {
                skips.add(new Expectation.Skip(i + 1, List.of(MoveError.MALFORMED_STEP)));
            } else if (scene.allows(move.get())) {
                scene = scene.then(move.get());
            } else {
                skips.add(new Expectation.Skip(i + 1, RuleCases.names(scene, move.get())));
            }
        }
        return List.of(
                new Plan.Ask(new Call.Play(files.moveFile(lines)), new Expectation.Skips(skips, true)),
                new Plan.Ask(Call.STATUS));
    }

    private Stream<Move> othersMoves(Scene scene) {
        return rules.moves(scene.position().with(scene.position().turn().other())).stream()
                .map(LegalMove::move);
    }
}
