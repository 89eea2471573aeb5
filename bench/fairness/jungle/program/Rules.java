import java.util.ArrayList;
import java.util.List;

/** Decides which moves are allowed and who has won. */
public class Rules {
    private static final int[][] OFFSETS = {
        {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {4, 0}, {-4, 0}, {0, 3}, {0, -3}
    };

    /** Both squares must be on the board, and the first must hold an animal. */
    public static boolean isValidMove(Board board, int r1, int c1, int r2, int c2) {
        Animal mover = board.get(r1, c1);
        Animal target = board.get(r2, c2);
        if (target != null && target.getOwner() == mover.getOwner()) {
            return false;
        }
        if (Board.isDen(r2, c2, mover.getOwner())) {
            return false;
        }
        if (Board.isRiver(r2, c2) && !mover.canSwim()) {
            return false;
        }
        boolean step = isStep(r1, c1, r2, c2);
        boolean leap = mover.canLeap() && isValidLeap(board, r1, c1, r2, c2);
        if (!step && !leap) {
            return false;
        }
        if (target == null) {
            return true;
        }
        return isValidCapture(mover, target, r1, c1, r2, c2);
    }

    private static boolean isStep(int r1, int c1, int r2, int c2) {
        int rowDistance = Math.abs(r2 - r1);
        int colDistance = Math.abs(c2 - c1);
        return rowDistance + colDistance == 1;
    }

    private static boolean isValidLeap(Board board, int r1, int c1, int r2, int c2) {
        if (c1 == c2 && Math.abs(r1 - r2) == 4) {
            for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {
                if (!Board.isRiver(r, c1)) {
                    return false;
                }
                if (board.get(r, c1) != null) {
                    return false;
                }
            }
            return true;
        }
        if (r1 == r2 && Math.abs(c1 - c2) == 3) {
            for (int c = Math.min(c1, c2) + 1; c < Math.max(c1, c2); c++) {
                if (!Board.isRiver(r1, c)) {
                    return false;
                }
                if (board.get(r1, c) != null) {
                    return false;
                }
            }
            return true;
        }
        return false;
    }

    private static boolean isValidCapture(Animal attacker, Animal defender, int r1, int c1, int r2, int c2) {
        boolean fromRiver = Board.isRiver(r1, c1);
        boolean toRiver = Board.isRiver(r2, c2);
        if (fromRiver && !toRiver) {
            return false;
        }
        if (!fromRiver && toRiver) {
            return false;
        }
        boolean trapped = Board.isTrap(r2, c2, attacker.getOwner());
        if (trapped) {
            return true;
        }
        int attack = attacker.getRank();
        int defence = defender.getRank();
        if (attack == Animal.RAT && defence == Animal.ELEPHANT) {
            return true;
        }
        if (attack == Animal.ELEPHANT && defence == Animal.RAT) {
            return false;
        }
        return attack >= defence;
    }

    public static List<MoveRecord> allMoves(Board board, Player side) {
        List<MoveRecord> moves = new ArrayList<>();
        for (int row = 0; row < Board.ROWS; row++) {
            for (int col = 0; col < Board.COLS; col++) {
                Animal animal = board.get(row, col);
                if (animal == null || animal.getOwner() != side) {
                    continue;
                }
                for (int[] offset : OFFSETS) {
                    int toRow = row + offset[0];
                    int toCol = col + offset[1];
                    if (Board.isInside(toRow, toCol) && isValidMove(board, row, col, toRow, toCol)) {
                        moves.add(new MoveRecord(board, row, col, toRow, toCol));
                    }
                }
            }
        }
        return moves;
    }

    /** Gives the winner, or null while the game goes on. */
    public static Player findWinner(Board board, Player toMove) {
        Animal inBlackDen = board.get(8, 3);
        if (inBlackDen != null && inBlackDen.getOwner() == Player.RED) {
            return Player.RED;
        }
        Animal inRedDen = board.get(0, 3);
        if (inRedDen != null && inRedDen.getOwner() == Player.BLACK) {
            return Player.BLACK;
        }
        int redLeft = board.countAnimals(Player.RED);
        int blackLeft = board.countAnimals(Player.BLACK);
        if (redLeft == 0 || blackLeft == 0) {
            return redLeft == 0 ? Player.BLACK : Player.RED;
        }
        boolean stuck = allMoves(board, toMove).isEmpty();
        if (stuck) {
            return toMove.other();
        }
        return null;
    }
}
