package arbiter.game.chesslike;

import arbiter.game.Board;
import arbiter.game.PieceKind;
import arbiter.game.Position;
import arbiter.game.Side;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Scores a position by its material and where each piece stands, and hashes it. */
final class Evaluation {
    private static final int LETTERS = 128;
    private static final int CLEAR_LEAD = 350;

    private final ChessLike rules;
    private final Board board;
    private final int[] values = new int[LETTERS];
    private final int[][] scores = new int[LETTERS][];
    private final long[][] keys = new long[LETTERS][];

    Evaluation(ChessLike rules) {
        this.rules = rules;
        board = rules.board();
        Random random = new Random(1);
        for (int letter = 0; letter < LETTERS; letter++) {
            char piece = (char) letter;
            Optional<PieceKind> kind = rules.pieces().kind(piece);
            Side side = rules.pieces().owner(piece);
            values[letter] = kind.map(PieceKind::value).orElse(0);
            keys[letter] = random.longs(board.size()).toArray();
            scores[letter] = IntStream.range(0, board.size())
                    .map(cell -> kind.map(known -> side.forward() * (known.value() + placement(known, side, cell)))
                            .orElse(0))
                    .toArray();
        }
    }

    private int placement(PieceKind kind, Side side, int cell) {
        double across = Math.abs(2.0 * board.x(cell) / (board.width() - 1) - 1);
        double height = (double) board.y(cell) / (board.height() - 1);
        double advance = side == Side.FIRST ? height : 1 - height;
        double central = 1 - (across + Math.abs(2 * advance - 1)) / 2;
        return (int) rules.placement(kind, advance, across, central);
    }

    int value(char piece) {
        return values[piece];
    }

    /** From the point of view of the side to move. */
    int score(Position position) {
        int score = 0;
        int pieces = 0;
        for (int cell = 0; cell < board.size(); cell++) {
            if (!position.isEmpty(cell)) {
                score += scores[position.at(cell)][cell];
                pieces++;
            }
        }
        if (pieces <= 12 && Math.abs(score) > CLEAR_LEAD) {
            score += Integer.signum(score) * closingIn(position, score > 0 ? Side.FIRST : Side.SECOND);
        }
        return score * position.turn().forward();
    }

    /** With a won endgame, drives the enemy king to the edge and brings the own king near. */
    private int closingIn(Position position, Side leader) {
        int own = position.find(rules.king(leader));
        int enemy = position.find(rules.king(leader.other()));
        if (own == Board.OFF || enemy == Board.OFF) {
            return 0;
        }
        int tall = board.style() == Board.Style.HEXAGONS ? 2 : 1;
        int toEdge = Math.abs(2 * board.x(enemy) - board.width() + 1)
                + Math.abs(2 * board.y(enemy) - board.height() + 1) / tall;
        int apart = Math.abs(board.x(own) - board.x(enemy)) + Math.abs(board.y(own) - board.y(enemy)) / tall;
        return 200 + 9 * toEdge - 12 * apart;
    }

    long hash(Position position) {
        long hash = position.turn().ordinal() + 2 * rules.rightsKey(position);
        for (int cell = 0; cell < board.size(); cell++) {
            hash ^= position.isEmpty(cell) ? 0 : keys[position.at(cell)][cell];
        }
        return hash;
    }
}
