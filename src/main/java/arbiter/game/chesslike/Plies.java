package arbiter.game.chesslike;

import arbiter.api.Move;
import arbiter.game.Board;
import arbiter.game.Position;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing list of moves, each packed into an int so that a search allocates little. */
public final class Plies {
    private int[] plies = new int[32];
    private int size;

    public static int of(int from, int to, char promotion) {
        return from | to << 10 | Math.min(promotion, 0xff) << 20;
    }

    public static int from(int ply) {
        return ply & 0x3ff;
    }

    public static int to(int ply) {
        return ply >> 10 & 0x3ff;
    }

    public static char promotion(int ply) {
        return (char) (ply >>> 20);
    }

    public static Move toMove(int ply, Board board) {
        return new Move(board.square(from(ply)), board.square(to(ply)), promotion(ply));
    }

    public void add(int from, int to) {
        add(of(from, to, Position.EMPTY));
    }

    public void add(int ply) {
        if (size == plies.length) {
            plies = Arrays.copyOf(plies, size * 2);
        }
        plies[size++] = ply;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return plies[index];
    }

    public IntStream stream() {
        return Arrays.stream(plies, 0, size);
    }

    public boolean contains(int ply) {
        for (int i = 0; i < size; i++) {
            if (plies[i] == ply) {
                return true;
            }
        }
        return false;
    }

    public boolean reaches(int cell) {
        for (int i = 0; i < size; i++) {
            if (to(plies[i]) == cell) {
                return true;
            }
        }
        return false;
    }
}
