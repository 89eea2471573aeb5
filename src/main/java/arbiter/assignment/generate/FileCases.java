package arbiter.assignment.generate;

import arbiter.api.BoardError;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.MoveError;
import arbiter.api.Square;
import arbiter.assignment.Expectation;
import arbiter.assignment.Plan;
import arbiter.game.LegalMove;
import arbiter.game.Position;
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
    private static final int MOST_BOARDS = 8;

    private Call load(Scene scene) {
        return new Call.Load(rules.files().write(scene.start()));
    }

    List<Draft> loading() {
        List<Draft> drafts = new ArrayList<>();
        List<Scene> earlier = new ArrayList<>(games);
        earlier.addAll(new RuleCases(situations).leavingState());
        for (int i = 0; i < boards.size(); i++) {
            Scene board = boards.get(i);
            drafts.add(Draft.at(CommonRules.LOADS, board, List.of()));
            if (i < 4) {
                drafts.add(Draft.at(CommonRules.LOADS_TURN, board, List.of()));
            }
            Scene before = earlier.get(earlier.size() - 1 - i % earlier.size());
            if (i < MOST_BOARDS) {
                drafts.add(Draft.at(
                        CommonRules.LOAD_REPLACES,
                        before,
                        Approach.asks(
                                load(board),
                                Call.STATUS,
                                new Call.MakeMove(board.legal().get(0).move()),
                                Call.STATUS)));
            }
        }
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
                .filter(scene -> !scene.over() && rules.plausible(scene.position()))
                .map(scene -> Draft.at(CommonRules.SAVES, scene, Approach.asks(Call.SAVE, Call.BOARD, Call.STATUS)))
                .toList();
    }

    List<Draft> refusing() {
        List<Draft> drafts = new ArrayList<>();
        Scene opening = Scene.at(games.get(0).book(), rules.opening());
        for (int i = 0; i < Math.min(2, boards.size()); i++) {
            for (String text : new SpoiltBoards(rules).of(boards.get(i).start(), i == 0)) {
                try {
                    rules.files().read(text);
                } catch (InvalidBoardException refusal) {
                    if (refusal.error() == BoardError.INVALID_PLACEMENT) {
                        // An extra piece fell on such a square by chance, and the handout may not forbid it.
                        continue;
                    }
                    Plan.Ask refused = new Plan.Ask(
                            new Call.Load(text),
                            new Expectation.Refusal(List.of(refusal.error()), Reply.Refused.NO_LINE));
                    drafts.add(new Draft(
                            CommonRules.refusing(refusal.error()), Plan.of(Optional.empty(), List.of(refused))));
                    drafts.add(Draft.at(
                            CommonRules.BAD_BOARD_CHANGES_NOTHING,
                            i == 0 ? opening : games.get(0),
                            Approach.asks(refused.call(), Call.BOARD, Call.STATUS)));
                }
            }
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
        drafts.add(secondFile(games.get(0)));
        Set<List<Object>> seen = new HashSet<>();
        for (Situation one : situations) {
            if (one.legal()
                    && !one.scene().start().equals(rules.opening())
                    && seen.add(List.of(
                            one.side(),
                            one.move().promotion() == Position.EMPTY,
                            one.move().equals(Move.PASS),
                            one.scene().then(one.move()).over()))) {
                drafts.add(file(CommonRules.PLAYS_ON, one.scene(), List.of(one.move()), scene -> Optional.empty()));
            }
        }
        return drafts;
    }

    /** The steps that one file skipped are not the next one's. */
    private Draft secondFile(Scene game) {
        Scene start = Scene.at(game.book(), game.start());
        Move first = game.moves().get(0);
        Scene then = start.then(first);
        List<Plan.Ask> steps = new ArrayList<>(playing(start, List.of(first), scene -> refusedStep(scene, 0)));
        steps.addAll(playing(then, List.of(then.legal().get(0).move()), scene -> Optional.empty()));
        return Draft.at(CommonRules.PLAYS_ON, start, steps);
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
        return Draft.at(rule, start, playing(start, moves, wrongStepBefore));
    }

    private List<Plan.Ask> playing(Scene start, List<Move> moves, Function<Scene, Optional<String>> wrongStepBefore) {
        List<String> lines = new ArrayList<>();
        List<Expectation.Skip> skips = new ArrayList<>();
        Scene scene = start;
        for (Move move : moves) {
            Scene now = scene;
            wrongStepBefore.apply(now).ifPresent(line -> {
                lines.add(line);
                skips.add(new Expectation.Skip(
                        lines.size(),
                        rules.files()
                                .move(line, now.position().turn())
                                .map(wrong -> RuleCases.names(now, wrong))
                                .orElse(List.of(MoveError.MALFORMED_STEP))));
            });
            lines.add(rules.files().step(move, now.position().turn()));
            scene = now.then(move);
        }
        return List.of(
                new Plan.Ask(new Call.Play(rules.files().moveFile(lines)), new Expectation.Skips(skips, true)),
                new Plan.Ask(Call.STATUS));
    }

    private Stream<Move> othersMoves(Scene scene) {
        return rules.moves(scene.position().with(scene.position().turn().other())).stream()
                .map(LegalMove::move);
    }
}
