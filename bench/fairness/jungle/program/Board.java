/** The grid and the ground. Row 0 is rank 1 and column 0 is file a. */
public class Board {
    public static final int ROWS = 9;
    public static final int COLS = 7;

    private Cell[][] grid = new Cell[ROWS][COLS];

    public Board() {
        for (int i = 0; i < ROWS; i++) {
            for (int j = 0; j < COLS; j++) {
                grid[i][j] = new Cell();
            }
        }
    }

    public void placeAnimals() {
        set(0, 0, new Animal('t'));
        set(0, 6, new Animal('l'));
        set(1, 1, new Animal('c'));
        set(1, 5, new Animal('d'));
        set(2, 0, new Animal('e'));
        set(2, 2, new Animal('w'));
        set(2, 4, new Animal('p'));
        set(2, 6, new Animal('r'));

        set(8, 0, new Animal('L'));
        set(8, 6, new Animal('T'));
        set(7, 1, new Animal('D'));
        set(7, 5, new Animal('C'));
        set(6, 0, new Animal('R'));
        set(6, 2, new Animal('P'));
        set(6, 4, new Animal('W'));
        set(6, 6, new Animal('E'));
    }

    public Animal get(int row, int col) {
        return grid[row][col].getAnimal();
    }

    public void set(int row, int col, Animal animal) {
        grid[row][col].setAnimal(animal);
    }

    public static boolean isInside(int row, int col) {
        return row >= 0 && row < ROWS && col >= 0 && col < COLS;
    }

    public static boolean isRiver(int row, int col) {
        boolean riverRow = row >= 3 && row <= 5;
        boolean riverCol = col == 1 || col == 2 || col == 4 || col == 5;
        return riverRow && riverCol;
    }

    /** Whether the square is one of the traps that this side owns. */
    public static boolean isTrap(int row, int col, Player side) {
        if (side == Player.RED) {
            return (row == 0 && col == 2) || (row == 0 && col == 4) || (row == 1 && col == 3);
        }
        return (row == 8 && col == 2) || (row == 8 && col == 4) || (row == 7 && col == 3);
    }

    /** Whether the square is the den that this side owns. */
    public static boolean isDen(int row, int col, Player side) {
        return col == 3 && row == (side == Player.RED ? 0 : 8);
    }

    public int countAnimals(Player side) {
        int count = 0;
        for (Cell[] cells : grid) {
            for (Cell cell : cells) {
                if (cell.getAnimal() != null && cell.getAnimal().getOwner() == side) {
                    count++;
                }
            }
        }
        return count;
    }
}
