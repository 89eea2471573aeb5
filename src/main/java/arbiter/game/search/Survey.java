package arbiter.game.search;

import static java.util.Objects.requireNonNull;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.Position;
import arbiter.game.Rule;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.rulebook.CommonRules;
import arbiter.game.rulebook.MovePoints;
import arbiter.game.rulebook.Point;
import arbiter.game.rulebook.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Looks over one scene at a time for the rules that can be seen in it.
 *
 * @param fair whether the scene may be used, which takes longer to tell than whether it is of interest
 */
record Survey(Sightings sightings, Habitat habitat, Random random, BooleanSupplier fair) {
    private static final int MOST_MOVES = 10;
    private static final int FEW_REPLIES = 2;

    /** @param meant moves that must be looked at, beside some at random */
    void of(Scene scene, List<Move> meant) {
        if (scene.over()) {
            return;
        }
        List<Move> illegal = twoOfEachKind(scene, scene.nearlyLegal());
        List<Move> legal = scene.legal().stream().map(LegalMove::move).toList();
        for (Move move : Stream.concat(
                        meant.stream(), Stream.concat(twoOfEachKind(scene, legal).stream(), illegal.stream()))
                .distinct()
                .toList()) {
            of(scene, move, meant.contains(move));
        }
        if (scene.book().rules().hasCheck()) {
            keep(Sighting.ofCheck(scene));
        }
        if (!legal.isEmpty() && random.nextInt(4) == 0) {
            refusals(scene, legal.get(random.nextInt(legal.size())));
        }
    }

    private void keep(Sighting sighting) {
        sightings.add(sighting, fair);
    }

    /** Moves are of one kind if the same rules decide them, and they have one label. */
    private List<Move> twoOfEachKind(Scene scene, List<Move> moves) {
        List<Move> mixed = new ArrayList<>(moves);
        Collections.shuffle(mixed, random);
        Map<List<Object>, Integer> seen = new HashMap<>();
        mixed.removeIf(move -> seen.merge(
                        List.of(scene.deciding(move), scene.position().at(move.from()), scene.label(move)),
                        1,
                        Integer::sum)
                > 2);
        return mixed;
    }

    private List<Move> some(List<Move> moves) {
        List<Move> mixed = new ArrayList<>(moves);
        Collections.shuffle(mixed, random);
        return mixed.subList(0, Math.min(mixed.size(), MOST_MOVES));
    }

    void of(Scene scene, Move move, boolean closely) {
        if (!scene.allows(move) && !scene.plainlyRefuses(move)) {
            return;
        }
        MovePoints points = new MovePoints(scene, move);
        if (!scene.allows(move)) {
            keep(Sighting.of(points.answer(), scene, move));
            return;
        }
        Scene after = points.after();
        if (!after.over()) {
            habitat.learn(scene.position(), move, after.position());
        }
        boolean again = after.position().turn() == scene.position().turn();
        keep(Sighting.of(points.answer(), scene, move));
        if (closely
                || again
                || after.over()
                || after.legal().size() <= FEW_REPLIES
                || (points.hasEffects() && random.nextBoolean())
                || random.nextInt(12) == 0) {
            keep(Sighting.of(points.board(), scene, move));
            for (Point point : points.status()) {
                boolean telling = !point.rule().equals(CommonRules.GOES_ON)
                        || after.legal().size() <= FEW_REPLIES
                        || !point.touches().isEmpty()
                        || random.nextInt(8) == 0;
                if (telling && !(again && point.aspect() == Point.Aspect.END && !after.over())) {
                    keep(Sighting.of(point, scene, move));
                }
            }
        }
    }

    /** The moves that no rule would allow, made of a legal one. */
    private void refusals(Scene scene, Move like) {
        Rules rules = scene.book().rules();
        Board board = rules.board();
        Position position = scene.position();
        int from = board.cell(like.from());
        if (from == Board.OFF) {
            return;
        }
        boolean places = scene.places(like);
        List<Move> wrong = new ArrayList<>();
        Square near = places ? board.square(random.nextInt(board.size())) : like.from();
        for (Square outside : outside(board, near)) {
            wrong.addAll(
                    places
                            ? List.of(Move.place(outside))
                            : List.of(new Move(near, outside), new Move(outside, like.to())));
        }
        wrong.addAll(some(ontoPieces(scene, like)));
        if (places) {
            for (int i = 0; i < MOST_MOVES; i++) {
                Square any = board.square(random.nextInt(board.size()));
                if (position.at(any) == Position.EMPTY) {
                    wrong.add(Move.place(any));
                }
            }
        } else {
            wrong.add(new Move(like.from(), like.from()));
            some(rules.moves(position.with(position.turn().other())).stream()
                            .map(LegalMove::move)
                            .filter(move -> position.at(move.to()) == Position.EMPTY
                                    && !move.from().equals(move.to()))
                            .toList())
                    .stream()
                    .limit(2)
                    .forEach(wrong::add);
            Square empty = board.square(random.nextInt(board.size()));
            if (position.at(empty) == Position.EMPTY
                    && position.at(like.to()) == Position.EMPTY
                    && !empty.equals(like.to())) {
                wrong.add(new Move(empty, like.to()));
            }

            if (!isRestrained(scene, like)) {
                nearMisses(scene, from);
            }
        }
        if (rules.hasPass()) {
            wrong.add(Move.PASS);
        }
        wrong.stream().filter(move -> !scene.allows(move)).forEach(move -> of(scene, move, false));
    }

    /** Where a piece must capture, a program refuses a wrong step for that reason, and shows nothing of its steps. */
    private static boolean isRestrained(Scene scene, Move like) {
        return !scene.deciding(like).contains(scene.book().pattern(scene.piece(like)))
                && scene.nearlyLegal().stream().anyMatch(move -> move.from().equals(like.from()));
    }

    /** The nearest square beyond the board in each direction. */
    private static List<Square> outside(Board board, Square from) {
        List<Square> squares = new ArrayList<>();
        for (int[] way : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
            Square next = from;
            while (board.contains(next)) {
                next = new Square((char) (next.file() + way[0]), next.rank() + way[1]);
            }
            squares.add(next);
        }
        return squares;
    }

    /** Those that would be legal if an enemy, or nobody, stood on the target instead. */
    private static List<Move> ontoPieces(Scene scene, Move like) {
        Rules rules = scene.book().rules();
        Position position = scene.position();
        List<Move> moves = new ArrayList<>();
        for (Square to : rules.board().squares()) {
            Move move = scene.places(like) ? Move.place(to) : new Move(like.from(), to);
            if (position.at(to) != Position.EMPTY
                    && !to.equals(like.from())
                    && Stream.of(
                                    rules.pieces()
                                            .letter(
                                                    position.at(to),
                                                    position.turn().other()),
                                    Position.EMPTY)
                            .anyMatch(instead -> rules.refusal(position.with(to, instead), move)
                                    .isEmpty())) {
                moves.add(move);
            }
        }
        return moves;
    }

    private void nearMisses(Scene scene, int from) {
        Rules rules = scene.book().rules();
        Board board = rules.board();
        Side side = scene.position().turn();
        // A class that names no rules may still refuse some of these under another error, and so by another rule.
        Map<Rule, List<Sighting.Try>> tries = new LinkedHashMap<>();
        Map<Rule, Point> last = new HashMap<>();
        for (Habitat.Shape shape : habitat.shapes()) {
            int to = board.step(from, shape.across(), shape.along() * side.forward());
            Move move = new Move(board.square(from), board.square(to == Board.OFF ? from : to));
            if (!rules.pieces().owns(side, scene.position().at(move.to()))
                    && scene.plainlyRefuses(move)
                    && scene.deciding(move).isEmpty()) {
                Point point = new MovePoints(scene, move).answer();
                last.put(point.rule(), point);
                tries.computeIfAbsent(point.rule(), any -> new ArrayList<>())
                        .add(new Sighting.Try(move, Sorts.ofNearMiss(scene, point, move)));
            }
        }
        tries.forEach((rule, ofRule) -> keep(Sighting.of(requireNonNull(last.get(rule)), scene, ofRule)));
    }
}
