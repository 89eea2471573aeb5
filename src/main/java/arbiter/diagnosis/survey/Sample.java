package arbiter.diagnosis.survey;

import arbiter.api.InvalidBoardException;
import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.Side;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.mistakes.MoveShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * One move to ask a program about.
 *
 * @param heldBack whether it is kept for checking a description, and plays no part in finding one
 */
record Sample(MoveShape shape, Move move, boolean legal, boolean heldBack) {
    private static final int BOARDS = 96;
    private static final int ILLEGAL_MOVES_A_BOARD = 12;

    /** The same on every run, on boards that no case has. None leaves a king attacked or lands on the mover's own piece. */
    static List<Sample> of(ChessLike rules, PieceKind kind) {
        Random random = new Random(kind.name().hashCode());
        List<Sample> samples = new ArrayList<>();
        for (int made = 0, tries = 0; made < BOARDS && tries < 100 * BOARDS; tries++) {
            Side side = Side.values()[made % 2];
            int from = random.nextInt(rules.board().size());
            Optional<Position> board = around(rules, kind.letter(side), from, random);
            if (board.isPresent()) {
                samples.addAll(on(rules, board.get(), from, made++ / 2 % 3 == 0, random));
            }
        }
        return samples;
    }

    private static boolean calm(ChessLike rules, Position position) {
        return Stream.of(Side.values()).noneMatch(side -> rules.attacked(position, side)) && rules.plausible(position);
    }

    /** The piece, the kings, and others that crowd its lines and its neighbourhood. */
    private static Optional<Position> around(ChessLike rules, char piece, int from, Random random) {
        Board board = rules.board();
        Side side = rules.pieces().owner(piece);
        Position position = Position.empty(board, side).with(from, piece);
        for (Side owner : Side.values()) {
            int home = rules.opening().find(rules.king(owner));
            int cell = board.step(home, random.nextInt(3) - 1, 0);
            if (piece != rules.king(owner)) {
                position = position.isEmpty(cell == Board.OFF ? home : cell)
                        ? position.with(cell == Board.OFF ? home : cell, rules.king(owner))
                        : position;
            }
        }
        // A third piece keeps a bare board from being a draw, and the file gives it the rights that a load would.
        List<PieceKind> kinds = rules.pieces().kinds();
        Optional<Position> best = Optional.empty();
        for (int tries = 0, wanted = 2 + random.nextInt(8); tries < 60 && wanted > 0; tries++) {
            int reach = random.nextBoolean() ? 2 : 5;
            int dx = random.nextInt(2 * reach + 1) - reach;
            int dy = random.nextInt(2 * reach + 1) - reach;
            int cell = reach == 2
                    ? board.step(from, dx, dy)
                    : random.nextBoolean() ? board.step(from, dx, 0) : board.step(from, 0, dy);
            if (cell != Board.OFF && position.isEmpty(cell)) {
                Optional<Position> fuller = loaded(
                                rules,
                                position.with(
                                        cell,
                                        kinds.get(1 + random.nextInt(kinds.size() - 1))
                                                .letter(random.nextInt(3) == 0 ? side : side.other())))
                        .filter(one -> calm(rules, one));
                position = fuller.orElse(position);
                best = fuller.isPresent() ? fuller : best;
                wanted -= fuller.isPresent() ? 1 : 0;
            }
        }
        return best;
    }

    private static Optional<Position> loaded(Rules rules, Position position) {
        try {
            return Optional.of(rules.files().read(rules.files().write(position)));
        } catch (InvalidBoardException impossible) {
            return Optional.empty();
        }
    }

    private static List<Sample> on(ChessLike rules, Position position, int from, boolean heldBack, Random random) {
        Board board = rules.board();
        List<Sample> all = new ArrayList<>();
        List<Move> legal = rules.moves(position).stream()
                .map(LegalMove::move)
                .filter(move -> board.cell(move.from()) == from)
                .toList();
        for (int to = 0; to < board.size(); to++) {
            Square target = board.square(to);
            Optional<Move> allowed =
                    legal.stream().filter(move -> move.to().equals(target)).findFirst();
            if (!rules.pieces().owns(position.turn(), position.at(to))
                    && !rules.pieces().kinds().get(0).is(position.at(to))
                    && !rules.attacked(position.moved(from, to), position.turn())) {
                all.add(new Sample(
                        new MoveShape(rules, position, from, to),
                        allowed.orElse(new Move(board.square(from), target)),
                        allowed.isPresent(),
                        heldBack));
            }
        }
        Collections.shuffle(all, random);
        char piece = position.at(from);
        int[] lots = random.ints(board.size(), 0, 18).toArray();
        // Near misses come first: what only something in the way forbids, then what is close or in line.
        Comparator<Sample> nearest = Comparator.comparingInt(one -> one.shape().fits(piece)
                ? 0
                : Math.abs(one.shape().dx()) + Math.abs(one.shape().dy()) <= 2
                        ? 1
                        : 2
                                + lots[one.shape().to()]
                                        % (Math.max(
                                                                        Math.abs(one.shape()
                                                                                .dx()),
                                                                        Math.abs(one.shape()
                                                                                .dy()))
                                                                <= 3
                                                        || one.shape().straight()
                                                ? 2
                                                : 9));
        return Stream.concat(
                        all.stream()
                                .filter(Sample::legal)
                                .sorted(Comparator.comparing(one -> !one.shape().captures()))
                                .limit(6),
                        Stream.concat(
                                all.stream()
                                        .filter(one -> !one.legal())
                                        .sorted(nearest)
                                        .limit(ILLEGAL_MOVES_A_BOARD),
                                all.stream()
                                        .filter(one ->
                                                !one.legal() && one.shape().is(2, 2))
                                        .limit(2)))
                .distinct()
                .toList();
    }
}
