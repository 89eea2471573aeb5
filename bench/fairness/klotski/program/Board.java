import java.util.ArrayList;
import java.util.List;
import klotski.Direction;

/** The blocks of one position. */
public class Board {
    public static final int ROWS = 5;
    public static final int COLUMNS = 4;

    private final List<Block> blocks = new ArrayList<>();

    /** Reads five lines of four digits. A digit not yet covered is the top left of a new block. */
    public static Board fromText(String text) {
        String[] lines = text.strip().split("\\R");
        Board result = new Board();
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                int digit = lines[row].charAt(column) - '0';
                if (digit != 0 && result.find(row, column) == null) {
                    result.blocks.add(new Block(digit, row, column));
                }
            }
        }
        return result;
    }

    public Board copy() {
        Board other = new Board();
        for (Block block : blocks) {
            other.blocks.add(new Block(block.kind, block.top, block.left));
        }
        return other;
    }

    public List<Block> getBlocks() {
        return blocks;
    }

    /** Returns the block on a square, or null if there is none. */
    public Block find(int row, int column) {
        for (Block block : blocks) {
            if (block.covers(row, column)) {
                return block;
            }
        }
        return null;
    }

    public int kindAt(int row, int column) {
        Block found = find(row, column);
        return found == null ? 0 : found.kind;
    }

    /** Slides the block on a square, or returns false if that cannot be done. */
    public boolean slide(int row, int column, Direction direction) {
        Block moving = find(row, column);
        if (moving == null) {
            return false;
        }
        int newTop = moving.top;
        int newLeft = moving.left;
        switch (direction) {
            case UP -> newTop--;
            case DOWN -> newTop++;
            case LEFT -> newLeft--;
            case RIGHT -> newLeft++;
        }
        if (!isInside(moving, newTop, newLeft) || !isFree(moving, newTop, newLeft)) {
            return false;
        }
        moving.top = newTop;
        moving.left = newLeft;
        return true;
    }

    private boolean isInside(Block block, int top, int left) {
        if (top < 0 || left < 0) {
            return false;
        }
        return top + block.height <= ROWS && left + block.width <= COLUMNS;
    }

    private boolean isFree(Block block, int top, int left) {
        for (int r = top; r < top + block.height; r++) {
            for (int c = left; c < left + block.width; c++) {
                Block there = find(r, c);
                if (there != null && there != block) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean isSolved() {
        for (Block block : blocks) {
            if (block.kind == Block.LARGE) {
                return block.top == 3 && block.left == 1;
            }
        }
        return false;
    }

    public String toText() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                text.append(kindAt(row, column));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
