package arbiter.grading.follow;

import arbiter.api.Move;
import arbiter.assignment.Expectation;
import arbiter.assignment.Script;
import arbiter.game.Board;
import arbiter.game.Colour;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.sandbox.protocol.Call;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The other ways to a position that a teacher would try. One serves a whole class. */
final class Routes {
    private static final int MOST_REMEMBERED = 20_000;

    enum Way {
        LOAD,
        OTHER_HEADER,
        MOVE_THEN_LOAD,
        WAITING_MOVE,
        OTHER_WAITING_MOVE,
        PLAY,
        OTHER_PLAY,
        THIRD_PLAY
    }

    /**
     * What is known of one program.
     *
     * @param opening the position that it starts from
     * @param loads whether it accepts any board
     * @param moves whether it accepts any first move
     * @param statusTellsTurn whether the side that {@code status} names is the one that can move
     * @param faulty the topics in which it has a fault
     */
    record Habits(Position opening, boolean loads, boolean moves, boolean statusTellsTurn, Set<String> faulty) {}

    private record Wanted(RoutePlanner.Goal goal, Position own, List<Call> calls) {}

    private final Rules rules;
    private final Optional<RoutePlanner> planner;
    private final Map<Wanted, Optional<List<Move>>> planned = new ConcurrentHashMap<>();

    Routes(Rules rules) {
        this.rules = rules;
        planner = rules instanceof ChessLike game ? Optional.of(new RoutePlanner(game)) : Optional.empty();
    }

    /** A route by play ends in a position that is the same only where the steps depend on it. */
    Optional<Route> to(Position target, List<Script.Step> steps, Way way, Habits habits) {
        // No board file holds a position in the middle of a turn.
        if (!Colour.isToMove(rules.status(target)) || !(rules instanceof ChessLike || rules.plausible(target))) {
            return Optional.empty();
        }
        return switch (way) {
            case LOAD -> Optional.of(route(List.of(load(target)), target, List.of(), habits));
            case OTHER_HEADER ->
                Optional.of(route(List.of(load(target.with(target.turn().other()))), target, List.of(), habits));
            case MOVE_THEN_LOAD ->
                rules.moves(habits.opening()).stream()
                        .findFirst()
                        .map(first -> route(
                                List.of(
                                        new Script.Step(
                                                new Call.MakeMove(first.move()),
                                                Expectation.ACCEPTED,
                                                habits.opening().letters()),
                                        load(target)),
                                target,
                                List.of(),
                                habits))
                        .filter(any -> !(rules instanceof ChessLike));
            case WAITING_MOVE, OTHER_WAITING_MOVE -> waiting(target, way == Way.WAITING_MOVE ? 0 : 1, habits);
            default -> played(target, steps, way.ordinal(), habits);
        };
    }

    private Script.Step load(Position position) {
        return new Script.Step(
                new Call.Load(rules.files().write(position)),
                Expectation.ACCEPTED,
                rules.opening().letters());
    }

    private Route route(List<Script.Step> before, Position start, List<Move> moves, Habits habits) {
        List<Script.Step> steps = new ArrayList<>(List.of(new Script.Step(Call.START, Expectation.ACCEPTED, "")));
        steps.addAll(before);
        ReferenceGame game = Truth.at(rules, start);
        steps.addAll(Truth.looks(game, habits.statusTellsTurn()));
        for (Move move : moves) {
            steps.add(Truth.step(game, new Call.MakeMove(move)));
            steps.addAll(Truth.looks(game, habits.statusTellsTurn()));
        }
        return new Route(steps, start, moves);
    }

    /** Loads the position one move earlier, for a program that always gives the turn to one side. */
    private Optional<Route> waiting(Position target, int skip, Habits habits) {
        Board board = rules.board();
        Side waiter = target.turn().other();
        return IntStream.range(0, board.size())
                .boxed()
                .filter(cell -> rules instanceof ChessLike && rules.pieces().owns(waiter, target.at(cell)))
                .sorted(Comparator.comparing(cell -> rules.pieces()
                        .kind(target.at(cell))
                        .filter(kind -> habits.faulty().contains(kind.name()))
                        .isPresent()))
                .flatMap(to -> IntStream.range(0, board.size())
                        .filter(target::isEmpty)
                        .mapToObj(from -> {
                            Position earlier = target.moved(to, from);
                            Move move = new Move(board.square(from), board.square(to));
                            return rules.refusal(earlier, move).isEmpty()
                                            && rules.after(earlier, move)
                                                    .letters()
                                                    .equals(target.letters())
                                            && rules.plausible(earlier)
                                            && rules.checked(earlier).isEmpty()
                                            && Colour.isToMove(rules.status(earlier))
                                    ? Optional.of(route(List.of(load(earlier)), earlier, List.of(move), habits))
                                    : Optional.<Route>empty();
                        })
                        .flatMap(Optional::stream)
                        .findFirst()
                        .stream())
                .limit(skip + 1L)
                .skip(skip)
                .findFirst();
    }

    private Optional<Route> played(Position target, List<Script.Step> steps, int seed, Habits habits) {
        if (!(rules instanceof ChessLike game)) {
            return Optional.empty();
        }
        // No other position has the same best moves.
        if (steps.stream()
                .anyMatch(step -> step.expected() instanceof Expectation.OneOf good
                        && good.moves().size() < rules.moves(target).size())) {
            return Optional.empty();
        }
        Function<Position, ReferenceGame> at = position -> Truth.at(rules, position);
        List<Call> calls = steps.stream().map(Script.Step::call).toList();
        Set<String> shunned = rules.pieces().kinds().stream()
                .map(PieceKind::name)
                .filter(habits.faulty()::contains)
                .collect(Collectors.toSet());
        RoutePlanner.Goal goal = new RoutePlanner.Goal(
                habits.opening(), RelevantCells.of(game, at.apply(target), calls), target.turn(), shunned, seed);
        if (planned.size() > MOST_REMEMBERED) {
            planned.clear();
        }
        return planned.computeIfAbsent(
                        new Wanted(goal, target, calls),
                        any -> planner.orElseThrow()
                                .plan(
                                        goal,
                                        reached -> Truth.carried(steps, at.apply(target), at.apply(reached))
                                                .isPresent()))
                .map(moves -> route(List.of(), habits.opening(), moves, habits));
    }
}
