package arbiter.games.chess;

import arbiter.game.Board;
import arbiter.game.Position;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The draws that need no claim: seventy-five quiet moves, a fifth repetition, and too few pieces to mate. */
final class ChessDraws {
    private static final int QUIET_PLIES = 150;
    private static final int REPETITIONS = 5;

    private ChessDraws() {}

    static boolean drawn(Chess rules, List<Position> history) {
        Position now = history.get(history.size() - 1);
        return ChessMemory.of(now).quietPlies() >= QUIET_PLIES
                || cannotMate(rules.board(), now)
                || history.stream()
                                .filter(earlier -> repeats(rules, earlier, now))
                                .count()
                        >= REPETITIONS;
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
        int[] others = IntStream.range(0, board.size())
                .filter(cell -> !position.isEmpty(cell) && Character.toLowerCase(position.at(cell)) != 'k')
                .toArray();
        if (others.length == 0 || board.style() == Board.Style.HEXAGONS) {
            return others.length == 0;
        }
        int colour = (board.x(others[0]) + board.y(others[0])) % 2;
        return (others.length == 1 && Character.toLowerCase(position.at(others[0])) == 'n')
                || Arrays.stream(others)
                        .allMatch(cell -> Character.toLowerCase(position.at(cell)) == 'b'
                                && (board.x(cell) + board.y(cell)) % 2 == colour);
    }
}
