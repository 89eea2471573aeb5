package arbiter.games.chess;

import arbiter.game.Position;
import java.util.List;

/**
 * What chess remembers beside the pieces.
 *
 * @param castling the letters of the castling rights that are left
 * @param passed the cells that a pawn has just passed, in order
 * @param quietPlies half-moves since a capture or a pawn move
 */
record ChessMemory(String castling, List<Integer> passed, int quietPlies, int moveNumber) {
    private static final ChessMemory NONE = new ChessMemory("", List.of(), 0, 1);

    static ChessMemory of(Position position) {
        return position.memory(ChessMemory.class, NONE);
    }
}
