package arbiter.assignment.generate;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.LegalMove;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Rules;
import arbiter.game.chesslike.ChessLike;
import arbiter.game.chesslike.Plies;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Illegal moves that look right. */
record NearMisses(Rules rules, Random random) {
    /** @param legal a legal move, whose piece or whose kind of placement the others are to have */
    List<Move> of(Position position, Move legal, int most) {
        return rules instanceof ChessLike chessLike
                ? ofPiece(chessLike, position, rules.board().cell(legal.from()), most)
                : nearby(position, legal, most);
    }

    /** First those that the other side could make; then placements beside a piece, or moves to a square close by. */
    private List<Move> nearby(Position position, Move like, int most) {
        Board board = rules.board();
        boolean placement = like.from().equals(like.to());
        Set<Move> legal = rules.moves(position).stream().map(LegalMove::move).collect(Collectors.toSet());
        List<Move> theirs =
                new ArrayList<>(rules.moves(position.with(position.turn().other())).stream()
                        .map(LegalMove::move)
                        .filter(move -> !legal.contains(move))
                        .toList());
        List<Move> near = new ArrayList<>(IntStream.range(0, board.size())
                .filter(cell -> placement
                        ? position.isEmpty(cell) == touches(cell, other -> !position.isEmpty(other), 1)
                                || random.nextInt(8) == 0
                        : touches(cell, other -> other == board.cell(like.from()), 2))
                .mapToObj(
                        cell -> placement ? Move.place(board.square(cell)) : new Move(like.from(), board.square(cell)))
                .filter(move -> !legal.contains(move))
                .toList());
        Collections.shuffle(theirs, random);
        Collections.shuffle(near, random);
        if (!placement) {
            near.add(0, new Move(like.from(), like.from()));
        }
        return Stream.concat(theirs.stream().limit(most / 2), near.stream())
                .distinct()
                .limit(most)
                .toList();
    }

    private boolean touches(int cell, IntPredicate wanted, int reach) {
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side)
                .map(i -> rules.board().step(cell, i / side - reach, i % side - reach))
                .anyMatch(other -> other != Board.OFF && other != cell && wanted.test(other));
    }

    /** First those that something blocks, then those that another piece could make. */
    private List<Move> ofPiece(ChessLike game, Position position, int from, int most) {
        Set<Integer> legal = Arrays.stream(game.legal(position))
                .filter(ply -> Plies.from(ply) == from)
                .mapToObj(Plies::to)
                .collect(Collectors.toSet());
        Position bare = Position.empty(game.board(), position.turn());
        List<Integer> blocked = reach(game, bare.with(from, position.at(from)), from, legal);
        List<Integer> foreign = new ArrayList<>();
        for (PieceKind kind : game.pieces().kinds()) {
            List<Integer> others = reach(game, bare.with(from, kind.letter(position.turn())), from, legal);
            foreign.addAll(others.subList(0, Math.min(others.size(), 3)));
        }
        Collections.shuffle(foreign, random);
        return Stream.concat(blocked.stream().limit((most + 1) / 2), foreign.stream())
                .distinct()
                .limit(most)
                .map(ply -> Plies.toMove(ply, game.board()))
                .toList();
    }

    private List<Integer> reach(ChessLike game, Position position, int from, Set<Integer> except) {
        Plies reach = new Plies();
        game.reach(position, from, reach);
        List<Integer> kept = new ArrayList<>(reach.stream()
                .filter(ply -> !except.contains(Plies.to(ply)))
                .boxed()
                .toList());
        Collections.shuffle(kept, random);
        return kept;
    }
}
