package arbiter.games.chess;

import static arbiter.games.chess.ChessRules.BARE_KINGS;
import static arbiter.games.chess.ChessRules.QUIET_MOVES;
import static arbiter.games.chess.ChessRules.REPETITION;
import static arbiter.games.chess.ChessRules.TOO_FEW_PIECES;

import arbiter.game.Board;
import arbiter.game.Position;
import java.util.Arrays;
import java.util.List;

/** The draws that need no claim: seventy-five quiet moves, a fifth repetition, and too few pieces to mate. */
final class ChessDraws {
    private static final int QUIET_PLIES = 150;
    private static final int REPETITIONS = 5;

    private ChessDraws() {}

    static boolean drawn(Chess rules, List<Position> history) {
        Position now = history.get(history.size() - 1);
        return (ChessMemory.of(now).quietPlies() >= QUIET_PLIES && QUIET_MOVES.on(now))
                || cannotMate(rules.board(), now)
                || (REPETITION.on(now) && hasStood(rules, history, REPETITIONS));
    }

    /** Whether the last position has stood so many times. */
    static boolean hasStood(Chess rules, List<Position> history, int times) {
        Position now = history.get(history.size() - 1);
        return history.size() > 2 * times
                && history.stream()
                                .filter(earlier -> repeats(rules, earlier, now))
                                .count()
                        >= times;
    }

    private static boolean repeats(Chess rules, Position earlier, Position now) {
        return earlier.turn() == now.turn()
                && earlier.letters().equals(now.letters())
                && ChessMemory.of(earlier).castling().equals(ChessMemory.of(now).castling())
                && (ChessMemory.of(earlier).passed().equals(ChessMemory.of(now).passed())
                        || Arrays.equals(rules.legal(earlier), rules.legal(now)));
    }

    /** On hexagons only bare kings count: which other material can mate there is no common knowledge. */
    private static boolean cannotMate(Board board, Position position) {
        int knights = 0;
        int[] bishopsByColour = new int[2];
        for (int cell = 0; cell < board.size(); cell++) {
            switch (position.at(cell)) {
                case Position.EMPTY, 'k', 'K' -> {}
                case 'n', 'N' -> knights++;
                case 'b', 'B' -> bishopsByColour[(board.x(cell) + board.y(cell)) % 2]++;
                default -> {
                    return false;
                }
            }
        }
        int bishops = bishopsByColour[0] + bishopsByColour[1];
        if (knights + bishops == 0) {
            return BARE_KINGS.on(position);
        }
        return board.style() != Board.Style.HEXAGONS
                && TOO_FEW_PIECES.on(position)
                && (knights + bishops == 1 || (knights == 0 && bishopsByColour[0] * bishopsByColour[1] == 0));
    }
}
