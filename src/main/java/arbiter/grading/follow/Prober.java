package arbiter.grading.follow;

import arbiter.api.Move;
import arbiter.assignment.Case;
import arbiter.assignment.Script;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.ReferenceGame;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.grading.judge.Finding;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts one program through games made up for one case. Each gives nothing once the program can run no more. */
record Prober(Rules rules, Routes routes, List<Routes.Way> ways, Case of, Function<Case, Optional<Finding>> program) {
    /** The steps, made from their position by the first route that works. The way that worked is tried first next time. */
    Optional<Trial> reach(Position target, List<Script.Step> steps, List<Integer> origins, Routes.Habits habits) {
        // Steps that need the moves before them, as an undo does, cannot start from any position.
        if (Truth.carried(steps, Truth.at(rules, target), Truth.at(rules, target))
                .isEmpty()) {
            return Optional.empty();
        }
        for (Routes.Way way : ways.stream()
                .filter(one -> habits.loads() || one.compareTo(Routes.Way.PLAY) >= 0)
                .toList()) {
            boolean byPlay = way.compareTo(Routes.Way.PLAY) >= 0;
            Optional<Route> found =
                    byPlay && !habits.moves() ? Optional.empty() : routes.to(target, steps, way, habits);
            if (byPlay && found.isEmpty()) {
                break;
            }
            Optional<Trial> trial = found.flatMap(
                            route -> Truth.carried(steps, Truth.at(rules, target), route.game(rules))
                                    .flatMap(carried -> run(route, carried, origins)))
                    .filter(tried -> !tried.failedOnRoute());
            if (trial.isPresent()) {
                // A route by play only stands in for the position, so it stays behind those that give the very one.
                if (!byPlay) {
                    ways.remove(way);
                    ways.add(0, way);
                }
                return trial;
            }
        }
        return Optional.empty();
    }

    Optional<Trial> run(Route route, List<Script.Step> steps, List<Integer> origins) {
        return program.apply(of.with(of.script()
                        .orElseThrow()
                        .with(Stream.concat(route.steps().stream(), steps.stream())
                                .toList())))
                .map(found -> new Trial(rules, route, origins, found));
    }

    /** The trial up to its failing call, and then other calls, with the reference's answers expected. */
    Optional<Trial> instead(Trial trial, List<Call> calls) {
        List<Script.Step> steps = new ArrayList<>(
                trial.script().steps().subList(trial.route().steps().size(), trial.action()));
        ReferenceGame game = trial.gameBeforeAction();
        calls.forEach(call -> steps.add(Truth.step(game, call)));
        return run(trial.route(), steps, List.of()).map(tried -> tried.judgedFrom(trial.action()));
    }

    /** The replies to some calls in a new game. */
    List<Reply> replies(Call... calls) {
        ReferenceGame game = new ReferenceGame(rules);
        return run(
                        new Route(List.of(), rules.opening(), List.of()),
                        Stream.concat(Stream.of(Call.START), Stream.of(calls))
                                .map(call -> Truth.step(game, call))
                                .toList(),
                        List.of())
                .map(trial -> trial.finding().replies().stream().skip(1).toList())
                .orElse(List.of());
    }

    /** Where a program starts, and whether its {@code status} can be believed. */
    Routes.Habits habits(boolean loads, Set<String> faulty) {
        Position opening = replies(Call.BOARD).stream().findFirst().orElse(null) instanceof Reply.Letters board
                        && board.letters().length() == rules.board().size()
                        && board.letters()
                                .chars()
                                .allMatch(letter -> letter == Position.EMPTY
                                        || rules.pieces().kind((char) letter).isPresent())
                        && Stream.of(Side.values())
                                .allMatch(side -> !(rules instanceof ChessLike game)
                                        || board.letters().indexOf(game.king(side)) >= 0)
                ? Position.of(rules.board(), board.letters(), Side.FIRST)
                : rules.opening();
        Position start = opening.letters().equals(rules.opening().letters()) ? rules.opening() : opening;
        Optional<Side> named = named(List.of());
        for (Side side : named.map(first -> List.of(first, first.other())).orElse(List.of(Side.values()))) {
            Optional<Move> first = accepted(List.of(), start.with(side));
            if (first.isPresent()) {
                List<Call> moved = List.of(new Call.MakeMove(first.get()));
                boolean believed = named.equals(Optional.of(side))
                        && named(moved)
                                .flatMap(next -> accepted(
                                        moved,
                                        rules.after(start.with(side), first.get())
                                                .with(next)))
                                .isPresent();
                return new Routes.Habits(start.with(side), loads, true, believed, faulty);
            }
        }
        return new Routes.Habits(start, loads, false, named.isPresent(), faulty);
    }

    private Optional<Reply> last(List<Call> before, Call call) {
        return replies(Stream.concat(before.stream(), Stream.of(call)).toArray(Call[]::new)).stream()
                .skip(before.size())
                .findFirst();
    }

    private Optional<Side> named(List<Call> before) {
        return last(before, Call.STATUS).flatMap(this::toMove);
    }

    Optional<Side> toMove(Reply reply) {
        return Stream.of(Side.values())
                .filter(side -> reply.equals(new Reply.Standing(rules.pieces().toMove(side))))
                .findFirst();
    }

    /** A move of the side to move that the program takes, of a few by different pieces. */
    private Optional<Move> accepted(List<Call> before, Position position) {
        Set<Object> tried = new HashSet<>();
        return rules.moves(position).stream()
                .map(LegalMove::move)
                .filter(move -> tried.add(rules.places() ? move : position.at(move.from())))
                .filter(move -> last(before, new Call.MakeMove(move)).equals(Optional.of(Reply.DONE)))
                .findFirst();
    }
}
