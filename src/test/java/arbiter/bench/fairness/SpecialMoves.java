package arbiter.bench.fairness;

import arbiter.api.Move;
import arbiter.api.Square;
import arbiter.bench.fairness.RandomGames.Played;
import arbiter.game.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Moves such as castling, which change more than two cells and only ever start from one square. They have many
 * conditions, and random play alone seldom tries each.
 */
final class SpecialMoves {
    /** @param filled the cells that the move fills, which were empty before it */
    private record Special(char piece, Move move, Set<Integer> filled) {}

    private final List<Special> specials = new ArrayList<>();

    SpecialMoves(List<Played> games) {
        Map<Character, Set<Special>> byPiece = new LinkedHashMap<>();
        for (Played game : games) {
            for (int ply = 0; ply < game.moves().size(); ply++) {
                Position before = game.positions().get(ply);
                Move move = game.moves().get(ply);
                Set<Integer> filled = filled(before, game.positions().get(ply + 1));
                if (filled.size() > 1) {
                    char piece = before.at(move.from());
                    byPiece.computeIfAbsent(piece, any -> new LinkedHashSet<>()).add(new Special(piece, move, filled));
                }
            }
        }
        for (Set<Special> ofOnePiece : byPiece.values()) {
            List<Square> starts =
                    ofOnePiece.stream().map(one -> one.move().from()).distinct().toList();
            if (starts.size() == 1) {
                specials.addAll(ofOnePiece);
            }
        }
    }

    private static Set<Integer> filled(Position before, Position after) {
        Set<Integer> filled = new LinkedHashSet<>();
        int cells = before.letters().length();
        for (int cell = 0; cell < cells; cell++) {
            if (before.isEmpty(cell) && !after.isEmpty(cell)) {
                filled.add(cell);
            }
        }
        return filled;
    }

    /** Those whose piece is in place and has room, whether they are legal or not. */
    List<Move> withRoomIn(Position position) {
        List<Move> moves = new ArrayList<>();
        for (Special special : specials) {
            if (position.at(special.move().from()) == special.piece()
                    && special.filled().stream().allMatch(position::isEmpty)) {
                moves.add(special.move());
            }
        }
        return moves;
    }
}
