import arbiter.api.Accounts;
import arbiter.api.Saves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import klotski.Direction;
import klotski.Klotski;
import klotski.Levels;
import klotski.Slide;
import klotski.Status;

public class MyGame implements Klotski, Saves, Accounts {
    private Board board;
    private int steps;
    private final Deque<Board> history = new ArrayDeque<>();
    private UserStore users;

    @Override
    public void newGame(int level) {
        String text = Levels.text(level);
        start(Board.fromText(text), 0);
    }

    @Override
    public void load(String position) {
        Board given = Board.fromText(position);
        start(given, 0);
    }

    private void start(Board first, int stepsSoFar) {
        board = first;
        steps = stepsSoFar;
        history.clear();
    }

    @Override
    public int blockAt(int row, int column) {
        return board.kindAt(row, column);
    }

    @Override
    public Status status() {
        return board.isSolved() ? Status.SOLVED : Status.PLAYING;
    }

    @Override
    public boolean move(int row, int column, Direction direction) {
        if (status() == Status.SOLVED) {
            return false;
        }
        Board before = board.copy();
        boolean moved = board.slide(row, column, direction);
        if (moved) {
            history.push(before);
            steps++;
        }
        return moved;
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
    public boolean loadFrom(Path file) {
        try {
            SaveFile saved = SaveFile.read(file);
            start(saved.board, saved.steps);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void useFolder(Path folder) throws IOException {
        users = new UserStore(folder);
    }

    @Override
    public boolean register(String name, String password) throws IOException {
        return users.register(name, password);
    }

    @Override
    public boolean logIn(String name, String password) {
        return users.logIn(name, password);
    }

    @Override
    public void logOut() {
        users.logOut();
    }

    @Override
    public boolean saveGame() throws IOException {
        if (users.isGuest()) {
            return false;
        }
        saveTo(users.ownSave());
        return true;
    }

    @Override
    public boolean loadGame() {
        if (users.isGuest()) {
            return false;
        }
        return loadFrom(users.ownSave());
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        board = history.pop();
        steps--;
        return true;
    }

    @Override
    public List<Slide> solve() {
        return Solver.search(board);
    }
}
