package arbiter.games.xiangqi;

import static arbiter.game.Board.OFF;
import static arbiter.games.xiangqi.Xiangqi.BOARD;
import static arbiter.games.xiangqi.Xiangqi.PIECES;
import static arbiter.games.xiangqi.XiangqiRules.ADVISOR_PALACE;
import static arbiter.games.xiangqi.XiangqiRules.ADVISOR_STEP;
import static arbiter.games.xiangqi.XiangqiRules.CANNON_BLOCKED;
import static arbiter.games.xiangqi.XiangqiRules.CANNON_MOVE;
import static arbiter.games.xiangqi.XiangqiRules.CANNON_ONE_SCREEN;
import static arbiter.games.xiangqi.XiangqiRules.CANNON_SHOT;
import static arbiter.games.xiangqi.XiangqiRules.CHARIOT_BLOCKED;
import static arbiter.games.xiangqi.XiangqiRules.CHARIOT_MOVE;
import static arbiter.games.xiangqi.XiangqiRules.ELEPHANT_EYE;
import static arbiter.games.xiangqi.XiangqiRules.ELEPHANT_MOVE;
import static arbiter.games.xiangqi.XiangqiRules.ELEPHANT_RIVER;
import static arbiter.games.xiangqi.XiangqiRules.FACING;
import static arbiter.games.xiangqi.XiangqiRules.FLYING_BLOCKED;
import static arbiter.games.xiangqi.XiangqiRules.FLYING_GENERAL;
import static arbiter.games.xiangqi.XiangqiRules.GENERAL_PALACE;
import static arbiter.games.xiangqi.XiangqiRules.GENERAL_STEP;
import static arbiter.games.xiangqi.XiangqiRules.HORSE_LEG;
import static arbiter.games.xiangqi.XiangqiRules.HORSE_MOVE;
import static arbiter.games.xiangqi.XiangqiRules.SOLDIER_NEVER_BACK;
import static arbiter.games.xiangqi.XiangqiRules.SOLDIER_NOT_EARLY;
import static arbiter.games.xiangqi.XiangqiRules.SOLDIER_SIDEWAYS;
import static arbiter.games.xiangqi.XiangqiRules.SOLDIER_STEP;

import arbiter.game.Position;
import arbiter.game.Rule;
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
            case 'a' -> palaceSteps(DIAGONAL, ADVISOR_STEP, ADVISOR_PALACE);
            case 'e' -> elephant();
            case 'h' -> horse();
            case 'c' -> chariot();
            case 'n' -> cannon();
            default -> soldier();
        }
    }

    private void general() {
        palaceSteps(STRAIGHT, GENERAL_STEP, GENERAL_PALACE);
        char other = PIECES.letter('g', side.other());
        int ahead = nextPiece(position, from, 0, side.forward());
        while (ahead != OFF && position.at(ahead) != other && !FLYING_BLOCKED.on(position)) {
            ahead = nextPiece(position, ahead, 0, side.forward());
        }
        if (ahead != OFF && position.at(ahead) == other && FLYING_GENERAL.on(position) && FACING.on(position)) {
            add(ahead);
        }
    }

    private void palaceSteps(int[][] steps, Rule moves, Rule staysInside) {
        for (int[] step : steps) {
            int to = BOARD.step(from, step[0], step[1]);
            if (to != OFF && moves.on(position) && (Xiangqi.inPalace(to, side) || !staysInside.on(position))) {
                add(to);
            }
        }
    }

    private void elephant() {
        for (int[] step : DIAGONAL) {
            int eye = BOARD.step(from, step[0], step[1]);
            if (eye != OFF && ELEPHANT_MOVE.on(position) && (position.isEmpty(eye) || !ELEPHANT_EYE.on(position))) {
                int to = BOARD.step(eye, step[0], step[1]);
                if (to != OFF && !(Xiangqi.acrossRiver(to, side) && ELEPHANT_RIVER.on(position))) {
                    add(to);
                }
            }
        }
    }

    private void horse() {
        for (int[] step : STRAIGHT) {
            int leg = BOARD.step(from, step[0], step[1]);
            if (leg != OFF && HORSE_MOVE.on(position) && (position.isEmpty(leg) || !HORSE_LEG.on(position))) {
                for (int[] turn : DIAGONAL) {
                    if (turn[0] == step[0] || turn[1] == step[1]) {
                        add(BOARD.step(leg, turn[0], turn[1]));
                    }
                }
            }
        }
    }

    private void chariot() {
        for (int[] step : STRAIGHT) {
            int to = CHARIOT_MOVE.on(position) ? BOARD.step(from, step[0], step[1]) : OFF;
            while (to != OFF) {
                add(to);
                to = position.isEmpty(to) || !CHARIOT_BLOCKED.on(position) ? BOARD.step(to, step[0], step[1]) : OFF;
            }
        }
    }

    private void cannon() {
        for (int[] step : STRAIGHT) {
            int screens = 0;
            for (int to = BOARD.step(from, step[0], step[1]); to != OFF; to = BOARD.step(to, step[0], step[1])) {
                boolean allowed = position.isEmpty(to)
                        ? (screens == 0 ? CANNON_MOVE.on(position) : !CANNON_BLOCKED.on(position))
                        : (screens == 1 ? CANNON_SHOT.on(position) : !CANNON_ONE_SCREEN.on(position));
                if (allowed) {
                    add(to);
                }
                screens += position.isEmpty(to) ? 0 : 1;
            }
        }
    }

    private void soldier() {
        if (SOLDIER_STEP.on(position)) {
            add(BOARD.step(from, 0, side.forward()));
        }
        if (Xiangqi.acrossRiver(from, side) ? SOLDIER_SIDEWAYS.on(position) : !SOLDIER_NOT_EARLY.on(position)) {
            add(BOARD.step(from, 1, 0));
            add(BOARD.step(from, -1, 0));
        }
        if (!SOLDIER_NEVER_BACK.on(position)) {
            add(BOARD.step(from, 0, -side.forward()));
        }
    }

    private void add(int to) {
        if (to != OFF && !PIECES.owns(side, position.at(to))) {
            out.add(from, to);
        }
    }
}
