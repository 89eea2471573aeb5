package arbiter.diagnosis.lines;

import arbiter.api.IllegalMoveException;
import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Status;
import arbiter.assignment.Case;
import arbiter.assignment.Plan;
import arbiter.assignment.Recorder;
import arbiter.assignment.Reference;
import arbiter.assignment.Script;
import arbiter.game.Lookahead;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Topic;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Rulebook;
import arbiter.game.rulebook.Scene;
import arbiter.game.sample.SampleGames;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Random play from the opening and from the boards of cases, along which other rules are compared with the true ones, move for move. */
final class RandomWalks {
    /** Moves times cells, for the walks from the opening and again for those from boards. */
    private static final int WORK = 300_000;

    private static final int MOVES_FROM_A_BOARD = 6;

    private record Step(Set<Move> legal, Move move, String letters, Status status) {}

    /** @param board empty for the opening */
    record Walk(Optional<String> board, List<Step> steps) {}

    /** @param lead how many of the walk's moves come before the one that goes otherwise */
    private record Difference(int lead, Move move) {}

    private final Reference.Ruled reference;
    private final List<Walk> walks = new ArrayList<>();

    RandomWalks(Reference.Ruled reference, List<Case> cases) {
        this.reference = reference;
        Rules rules = reference.game().rules();
        Set<String> distinct = new LinkedHashSet<>();
        for (Case one : cases) {
            for (Script.Step step : one.script().map(Script::steps).orElse(List.of())) {
                if (step.call() instanceof Call.Load load) {
                    distinct.add(load.text());
                }
            }
        }
        List<String> boards = new ArrayList<>(distinct);
        Random random = new Random(0);
        Collections.shuffle(boards, random);
        int moves = WORK / rules.board().size();
        for (int i = 0; !boards.isEmpty() && i < moves / MOVES_FROM_A_BOARD; i++) {
            walk(Optional.of(boards.get(i % boards.size())), MOVES_FROM_A_BOARD, random);
        }
        while (moves > 0) {
            moves -= 1 + walk(Optional.empty(), SampleGames.LONGEST_GAME, random);
        }
    }

    private int walk(Optional<String> board, int longest, Random random) {
        List<Step> steps = new ArrayList<>();
        try {
            ReferenceGame game = start(reference.game().rules(), board);
            for (List<Move> legal = game.legalMoves();
                    !legal.isEmpty() && steps.size() < longest;
                    legal = game.legalMoves()) {
                Move move = legal.get(random.nextInt(legal.size()));
                game.move(move);
                steps.add(new Step(
                        new LinkedHashSet<>(legal), move, game.position().letters(), game.status()));
            }
            walks.add(new Walk(board, steps));
        } catch (InvalidBoardException | IllegalMoveException refused) {
            // Some cases load a bad board.
        }
        return steps.size();
    }

    private static ReferenceGame start(Rules rules, Optional<String> board) throws InvalidBoardException {
        ReferenceGame game = new ReferenceGame(rules);
        if (board.isPresent()) {
            game.load(board.get());
        }
        return game;
    }

    List<Walk> walks() {
        return walks;
    }

    /** Cases for the first difference along a walk: one that loads its position, and one that walks there. None if there is none. */
    List<Case> differences(Walk walk, Rules other) {
        Optional<Difference> found = difference(walk, other);
        if (found.isEmpty()) {
            return List.of();
        }
        Rules rules = reference.game().rules();
        Move move = found.get().move();
        List<Move> lead =
                walk.steps().stream().limit(found.get().lead()).map(Step::move).toList();
        try {
            Scene scene = Scene.at(
                            new Rulebook(reference.game()),
                            start(rules, walk.board()).position(),
                            lead)
                    .orElseThrow();
            Case walked = asking(scene, move, walk.board(), lead);
            String board = rules.files().write(scene.position());
            return rules.plausible(scene.position())
                            && rules.files().read(board).equals(scene.position())
                    ? List.of(asking(scene, move, Optional.of(board), List.of()), walked)
                    : List.of(walked);
        } catch (InvalidBoardException refused) {
            return List.of();
        }
    }

    private Case asking(Scene scene, Move move, Optional<String> board, List<Move> lead) {
        List<Plan.Ask> steps = new ArrayList<>();
        lead.forEach(made -> steps.add(Plan.Ask.accepted(made)));
        steps.add(scene.allows(move) ? Plan.Ask.accepted(move) : Plan.Ask.refused(move));
        steps.add(new Plan.Ask(Call.STATUS));
        MovePoints points = new MovePoints(scene, move);
        Topic topic = (points.after().over() ? points.status().get(0) : points.answer())
                .rule()
                .topic();
        return Case.probe(
                "walk",
                "",
                topic,
                Recorder.record(reference, Plan.of(board, steps)).script());
    }

    private static Optional<Difference> difference(Walk walk, Rules other) {
        int lead = 0;
        try {
            List<Position> history = new ArrayList<>(start(other, walk.board()).history());
            for (Step step : walk.steps()) {
                Position position = history.get(lead);
                Set<Move> legal = new LinkedHashSet<>(new Lookahead(other).moves(position));
                if (!legal.equals(step.legal())) {
                    Set<Move> extra = new LinkedHashSet<>(legal);
                    extra.removeAll(step.legal());
                    step.legal().stream().filter(move -> !legal.contains(move)).forEach(extra::add);
                    return Optional.of(new Difference(lead, extra.iterator().next()));
                }
                history.add(other.after(position, step.move()));
                if (!history.get(lead + 1).letters().equals(step.letters()) || other.status(history) != step.status()) {
                    break;
                }
                lead++;
            }
        } catch (InvalidBoardException | RuntimeException | AssertionError | StackOverflowError crash) {
            // A crash is a difference at this step.
        }
        return lead == walk.steps().size()
                ? Optional.empty()
                : Optional.of(new Difference(lead, walk.steps().get(lead).move()));
    }
}
