import sokoban.Direction;
import sokoban.Status;

/** The walls, targets, boxes and player of one level. */
public class Board {
    private final int height;
    private final int width;
    private boolean[][] walls;
    private boolean[][] targets;
    private boolean[][] boxes;
    private int playerRow;
    private int playerColumn;

    public Board(String text) {
        String[] lines = text.strip().split("\\R");
        height = lines.length;
        width = lines[0].length();
        walls = new boolean[height][width];
        targets = new boolean[height][width];
        boxes = new boolean[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                char letter = lines[row].charAt(column);
                walls[row][column] = letter == '#';
                targets[row][column] = letter == '.' || letter == '*' || letter == '+';
                boxes[row][column] = letter == '$' || letter == '*';
                if (letter == '@' || letter == '+') {
                    playerRow = row;
                    playerColumn = column;
                }
            }
        }
    }

    /** Makes a copy. Walls and targets never change, so they are shared. */
    public Board(Board other) {
        height = other.height;
        width = other.width;
        walls = other.walls;
        targets = other.targets;
        boxes = new boolean[height][];
        for (int row = 0; row < height; row++) {
            boxes[row] = other.boxes[row].clone();
        }
        playerRow = other.playerRow;
        playerColumn = other.playerColumn;
    }

    public int getHeight() {
        return height;
    }

    public int getWidth() {
        return width;
    }

    public char letterAt(int row, int column) {
        if (walls[row][column]) {
            return '#';
        }
        if (row == playerRow && column == playerColumn) {
            return targets[row][column] ? '+' : '@';
        }
        if (boxes[row][column]) {
            return targets[row][column] ? '*' : '$';
        }
        return targets[row][column] ? '.' : '-';
    }

    /** Makes one step, or returns false if something is in the way. */
    public boolean step(Direction direction) {
        int down = 0;
        int right = 0;
        switch (direction) {
            case UP -> down = -1;
            case DOWN -> down = 1;
            case LEFT -> right = -1;
            case RIGHT -> right = 1;
        }
        int nextRow = playerRow + down;
        int nextColumn = playerColumn + right;
        if (walls[nextRow][nextColumn]) {
            return false;
        }
        if (boxes[nextRow][nextColumn]) {
            int boxRow = nextRow + down;
            int boxColumn = nextColumn + right;
            if (walls[boxRow][boxColumn]) {
                return false;
            }
            if (boxes[boxRow][boxColumn]) {
                return false;
            }
            boxes[nextRow][nextColumn] = false;
            boxes[boxRow][boxColumn] = true;
        }
        playerRow = nextRow;
        playerColumn = nextColumn;
        return true;
    }

    public Status getStatus() {
        int misplaced = 0;
        for (int row = 1; row < height - 1; row++) {
            for (int column = 1; column < width - 1; column++) {
                if (boxes[row][column] && !targets[row][column]) {
                    if (isCorner(row, column)) {
                        return Status.LOST;
                    }
                    misplaced++;
                }
            }
        }
        return misplaced == 0 ? Status.SOLVED : Status.PLAYING;
    }

    private boolean isCorner(int row, int column) {
        boolean aboveOrBelow = walls[row - 1][column] || walls[row + 1][column];
        boolean leftOrRight = walls[row][column - 1] || walls[row][column + 1];
        return aboveOrBelow && leftOrRight;
    }

    public String toText() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                text.append(letterAt(row, column));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
