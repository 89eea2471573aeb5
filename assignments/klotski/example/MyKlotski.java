import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import klotski.Direction;
import klotski.Klotski;
import klotski.Slide;
import klotski.Status;

public class MyKlotski extends KeptGame implements Klotski {
    private static final String[] LEVELS = {
        "3221/3113/4413/4433/0033",
        "3223/3103/3440/3443/1113",
        "1010/3443/3443/3113/3223",
        "3144/3144/3331/3331/0220",
        "3443/3443/3223/3113/1001"
    };

    private char[][] board;
    private int steps;

    @Override
    public void newGame(int level) {
        load(LEVELS[level - 1].replace('/', '\n'));
    }

    @Override
    public void load(String text) {
        restore("0 " + text);
        history.clear();
    }

    @Override
    public int steps() {
        return steps;
    }

    private String drawing() {
        StringBuilder text = new StringBuilder();
        for (char[] row : board) {
            text.append(row).append('\n');
        }
        return text.toString();
    }

    @Override
    protected String state() {
        return steps + " " + drawing();
    }

    @Override
    protected void restore(String state) {
        String[] parts = state.split(" ");
        steps = Integer.parseInt(parts[0]);
        board = parts[1].lines().map(String::toCharArray).toArray(char[][]::new);
    }

    @Override
    public int blockAt(int row, int column) {
        return row >= 0 && row < 5 && column >= 0 && column < 4 ? board[row][column] - '0' : -1;
    }

    @Override
    public Status status() {
        return blockAt(4, 1) == 4 && blockAt(4, 2) == 4 ? Status.SOLVED : Status.PLAYING;
    }

    @Override
    public boolean move(int row, int column, Direction direction) {
        int kind = blockAt(row, column);
        if (kind <= 0 || status() != Status.PLAYING) {
            return false;
        }
        int down = direction == Direction.UP ? -1 : direction == Direction.DOWN ? 1 : 0;
        int right = direction == Direction.LEFT ? -1 : direction == Direction.RIGHT ? 1 : 0;
        int height = kind >= 3 ? 2 : 1;
        int width = kind % 2 == 0 ? 2 : 1;
        int top = row - alike(row, column, -1, 0) % height;
        int left = column - alike(row, column, 0, -1) % width;
        for (int r = top + down; r < top + down + height; r++) {
            for (int c = left + right; c < left + right + width; c++) {
                boolean own = r >= top && r < top + height && c >= left && c < left + width;
                if (!own && blockAt(r, c) != 0) {
                    return false;
                }
            }
        }
        history.push(state());
        fill(top, left, height, width, 0);
        fill(top + down, left + right, height, width, kind);
        steps++;
        return true;
    }

    /** How many squares of the same kind follow in one direction. */
    private int alike(int row, int column, int down, int right) {
        return blockAt(row + down, column + right) == blockAt(row, column)
                ? 1 + alike(row + down, column + right, down, right)
                : 0;
    }

    private void fill(int top, int left, int height, int width, int kind) {
        for (int square = 0; square < height * width; square++) {
            board[top + square / width][left + square % width] = (char) ('0' + kind);
        }
    }

    /** Those towards an empty square. */
    private List<Slide> slides() {
        List<Slide> slides = new ArrayList<>();
        for (int square = 0; square < 20; square++) {
            int row = square / 4;
            int column = square % 4;
            if (blockAt(row, column) == 0) {
                slides.add(new Slide(row + 1, column, Direction.UP));
                slides.add(new Slide(row - 1, column, Direction.DOWN));
                slides.add(new Slide(row, column + 1, Direction.LEFT));
                slides.add(new Slide(row, column - 1, Direction.RIGHT));
            }
        }
        return slides;
    }

    @Override
    public List<Slide> solve() {
        MyKlotski trial = new MyKlotski();
        Map<String, List<Slide>> ways = new HashMap<>(Map.of(drawing(), List.of()));
        Deque<String> open = new ArrayDeque<>(List.of(drawing()));
        while (!open.isEmpty()) {
            String position = open.remove();
            trial.load(position);
            for (Slide next : trial.slides()) {
                if (trial.move(next.row(), next.column(), next.direction())) {
                    List<Slide> way = new ArrayList<>(ways.get(position));
                    way.add(next);
                    if (trial.status() == Status.SOLVED) {
                        return way;
                    }
                    if (ways.putIfAbsent(trial.drawing(), way) == null) {
                        open.add(trial.drawing());
                    }
                    trial.undo();
                }
            }
        }
        return List.of();
    }
}
