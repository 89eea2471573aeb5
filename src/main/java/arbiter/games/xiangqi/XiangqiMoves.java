package arbiter.games.xiangqi;

import static arbiter.game.Board.OFF;
import static arbiter.games.xiangqi.Xiangqi.BOARD;
import static arbiter.games.xiangqi.Xiangqi.PIECES;

import arbiter.game.Position;
import arbiter.game.Side;
import arbiter.game.chesslike.Plies;

/** The moves of one Xiangqi piece. */
final class XiangqiMoves {
    static final int[][] STRAIGHT = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static final int[][] DIAGONAL = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

    private final Position position;
    private final int from;
    private final Side side;
    private final Plies out;

    XiangqiMoves(Position position, int from, Plies out) {
        this.position = position;
        this.from = from;
        this.side = PIECES.owner(position.at(from));
        this.out = out;
    }

    /** The next piece along a line, or {@link Board#OFF} when the line runs off the board first. */
    static int nextPiece(Position position, int start, int dx, int dy) {
        int cell = BOARD.step(start, dx, dy);
        while (cell != OFF && position.isEmpty(cell)) {
            cell = BOARD.step(cell, dx, dy);
        }
        return cell;
    }

    void addAll() {
        switch (Character.toLowerCase(position.at(from))) {
            case 'g' -> general();
            case 'a' -> palaceSteps(DIAGONAL);
            case 'e' -> elephant();
            case 'h' -> horse();
            case 'c' -> slide(false);
            case 'n' -> slide(true);
            default -> soldier();
        }
    }

    private void general() {
        palaceSteps(STRAIGHT);
        int ahead = nextPiece(position, from, 0, side.forward());
        if (ahead != OFF && position.at(ahead) == PIECES.letter('g', side.other())) {
            add(ahead);
        }
    }

    private void palaceSteps(int[][] steps) {
        for (int[] step : steps) {
            int to = BOARD.step(from, step[0], step[1]);
            if (to != OFF && Xiangqi.inPalace(to, side)) {
                add(to);
            }
        }
    }

    private void elephant() {
        for (int[] step : DIAGONAL) {
            int eye = BOARD.step(from, step[0], step[1]);
            if (eye != OFF && position.isEmpty(eye)) {
                int to = BOARD.step(eye, step[0], step[1]);
                if (to != OFF && !Xiangqi.acrossRiver(to, side)) {
                    add(to);
                }
            }
        }
    }

    private void horse() {
        for (int[] step : STRAIGHT) {
            int leg = BOARD.step(from, step[0], step[1]);
            if (leg != OFF && position.isEmpty(leg)) {
                for (int[] turn : DIAGONAL) {
                    if (turn[0] == step[0] || turn[1] == step[1]) {
                        add(BOARD.step(leg, turn[0], turn[1]));
                    }
                }
            }
        }
    }

    private void slide(boolean capturesOverScreen) {
        for (int[] step : STRAIGHT) {
            int to = BOARD.step(from, step[0], step[1]);
            while (to != OFF && position.isEmpty(to)) {
                add(to);
                to = BOARD.step(to, step[0], step[1]);
            }
            add(capturesOverScreen && to != OFF ? nextPiece(position, to, step[0], step[1]) : to);
        }
    }

    private void soldier() {
        add(BOARD.step(from, 0, side.forward()));
        if (Xiangqi.acrossRiver(from, side)) {
            add(BOARD.step(from, 1, 0));
            add(BOARD.step(from, -1, 0));
        }
    }

    private void add(int to) {
        if (to != OFF && !PIECES.owns(side, position.at(to))) {
            out.add(from, to);
        }
    }
}
