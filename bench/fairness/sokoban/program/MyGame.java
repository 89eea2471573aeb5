import arbiter.api.Accounts;
import arbiter.api.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sokoban.Direction;
import sokoban.Levels;
import sokoban.Sokoban;
import sokoban.Status;

public class MyGame implements Sokoban, Saves, Accounts {
    private Board board;
    private int steps;
    private final List<Board> history = new ArrayList<>();
    private UserStore users;
    private String currentUser; // null for a guest

    @Override
    public void newGame(int level) {
        String text = Levels.text(level);
        begin(new Board(text), 0);
    }

    @Override
    public void load(String level) {
        begin(new Board(level), 0);
    }

    private void begin(Board first, int stepsSoFar) {
        board = first;
        steps = stepsSoFar;
        history.clear();
    }

    @Override
    public int rows() {
        return board.getHeight();
    }

    @Override
    public int columns() {
        return board.getWidth();
    }

    @Override
    public char cellAt(int row, int column) {
        return board.letterAt(row, column);
    }

    @Override
    public Status status() {
        return board.getStatus();
    }

    @Override
    public boolean move(Direction direction) {
        if (status() != Status.PLAYING) {
            return false;
        }
        Board before = new Board(board);
        if (!board.step(direction)) {
            return false;
        }
        history.add(before);
        steps++;
        return true;
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    public void saveTo(Path file) throws IOException {
        new SaveFile(board, steps).write(file);
    }

    @Override
    public boolean loadFrom(Path file) throws IOException {
        SaveFile saved = SaveFile.read(file);
        if (saved == null) {
            return false;
        }
        begin(saved.getBoard(), saved.getSteps());
        return true;
    }

    @Override
    public void useFolder(Path folder) throws IOException {
        users = new UserStore(folder);
    }

    @Override
    public boolean register(String name, String password) throws IOException {
        return users.add(name, password);
    }

    @Override
    public boolean logIn(String name, String password) throws IOException {
        if (!users.matches(name, password)) {
            currentUser = null;
            return false;
        }
        currentUser = name;
        return true;
    }

    @Override
    public void logOut() {
        currentUser = null;
    }

    @Override
    public boolean saveGame() throws IOException {
        if (currentUser == null) {
            return false;
        }
        saveTo(users.saveOf(currentUser));
        return true;
    }

    @Override
    public boolean loadGame() throws IOException {
        if (currentUser == null) {
            return false;
        }
        return loadFrom(users.saveOf(currentUser));
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        board = history.remove(history.size() - 1);
        steps--;
        return true;
    }

    @Override
    public List<Direction> solve() {
        return Solver.search(board);
    }
}
