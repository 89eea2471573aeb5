import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sokoban.Direction;
import sokoban.Sokoban;
import sokoban.Status;

public class MySokoban extends KeptGame implements Sokoban {
    private static final String[] LEVELS = {
        "######/#@---#/#-$-.#/#----#/######",
        "#######/#-----#/#-$$@-#/#-.#.-#/#-----#/#######",
        "#######/#--.--#/#-$#$-#/#--@--#/##-$-.#/##.---#/#######",
        "########/#--#--.#/#--@--.#/#-#-##-#/#-$--*$#/#--#---#/########",
        "########/##-.---#/#.-@#$-#/#$#----#/#---#$##/##--.--#/########"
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
    public int rows() {
        return board.length;
    }

    @Override
    public int columns() {
        return board[0].length;
    }

    @Override
    public char cellAt(int row, int column) {
        return board[row][column];
    }

    @Override
    public Status status() {
        Status status = Status.SOLVED;
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                if (board[row][column] == '$') {
                    boolean wallAcross = board[row][column - 1] == '#' || board[row][column + 1] == '#';
                    boolean wallAlong = board[row - 1][column] == '#' || board[row + 1][column] == '#';
                    if (wallAcross && wallAlong) {
                        return Status.LOST;
                    }
                    status = Status.PLAYING;
                }
            }
        }
        return status;
    }

    @Override
    public boolean move(Direction direction) {
        int down = direction == Direction.UP ? -1 : direction == Direction.DOWN ? 1 : 0;
        int right = direction == Direction.LEFT ? -1 : direction == Direction.RIGHT ? 1 : 0;
        int player = drawing().replace('+', '@').indexOf('@');
        int row = player / (columns() + 1) + down;
        int column = player % (columns() + 1) + right;
        boolean pushes = board[row][column] == '$' || board[row][column] == '*';
        char needed = pushes ? board[row + down][column + right] : board[row][column];
        if (status() != Status.PLAYING || (needed != '-' && needed != '.')) {
            return false;
        }
        history.push(state());
        put(row - down, column - right, '-', '.');
        put(row, column, '@', '+');
        if (pushes) {
            put(row + down, column + right, '$', '*');
        }
        steps++;
        return true;
    }

    private void put(int row, int column, char onFloor, char onTarget) {
        board[row][column] = ".*+".indexOf(board[row][column]) >= 0 ? onTarget : onFloor;
    }

    @Override
    public List<Direction> solve() {
        MySokoban trial = new MySokoban();
        Map<String, List<Direction>> ways = new HashMap<>(Map.of(drawing(), List.of()));
        Deque<String> open = new ArrayDeque<>(List.of(drawing()));
        while (!open.isEmpty()) {
            String position = open.remove();
            trial.load(position);
            for (Direction next : Direction.values()) {
                if (trial.move(next)) {
                    List<Direction> way = new ArrayList<>(ways.get(position));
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
