import arbiter.api.Accounts;
import arbiter.api.Saves;
import game2048.Direction;
import game2048.Game2048;
import game2048.Status;
import game2048.TileSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class MyGame implements Game2048, Saves, Accounts {
    private Board board = new Board();
    private int score;
    private final List<Snapshot> history = new ArrayList<>();
    private UserStore users;
    private String user; // null for a guest

    @Override
    public void newGame(TileSource source) {
        board = new Board();
        board.addTile(source);
        board.addTile(source);
        score = 0;
        history.clear();
    }

    @Override
    public void load(int[][] tiles, int startScore) {
        history.clear();
        board = new Board(tiles);
        score = startScore;
    }

    @Override
    public int tileAt(int row, int column) {
        return board.get(row, column);
    }

    @Override
    public Status status() {
        if (board.hasGoal()) {
            return Status.WON;
        }
        if (board.isStuck()) {
            return Status.LOST;
        }
        return Status.PLAYING;
    }

    @Override
    public boolean slide(Direction direction, TileSource source) {
        if (status() != Status.PLAYING) {
            return false;
        }
        if (!board.canSlide(direction)) {
            return false;
        }
        history.add(new Snapshot(board.copy(), score));
        int gained = board.slide(direction);
        score += gained;
        board.addTile(source);
        return true;
    }

    @Override
    public int score() {
        return score;
    }

    @Override
    public void saveTo(Path file) throws IOException {
        SaveFile.write(file, board, score);
    }

    @Override
    public boolean loadFrom(Path file) throws IOException {
        Snapshot saved = SaveFile.read(file);
        if (saved == null) {
            return false;
        }
        board = saved.board();
        score = saved.score();
        history.clear();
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
        if (!users.accepts(name, password)) {
            user = null;
            return false;
        }
        user = name;
        return true;
    }

    @Override
    public void logOut() {
        user = null;
    }

    @Override
    public boolean saveGame() throws IOException {
        if (user == null) {
            return false;
        }
        saveTo(users.saveOf(user));
        return true;
    }

    @Override
    public boolean loadGame() throws IOException {
        if (user == null) {
            return false;
        }
        return loadFrom(users.saveOf(user));
    }

    @Override
    public boolean undo() {
        if (history.isEmpty()) {
            return false;
        }
        Snapshot last = history.remove(history.size() - 1);
        board = last.board();
        score = last.score();
        return true;
    }

    /** Picks the slide that gains the most points. */
    @Override
    public Direction chooseMove() {
        if (status() != Status.PLAYING) {
            return null;
        }
        Direction best = null;
        int bestGain = -1;
        for (Direction option : Direction.values()) {
            if (board.canSlide(option)) {
                int gain = board.copy().slide(option);
                if (gain > bestGain) {
                    best = option;
                    bestGain = gain;
                }
            }
        }
        return best;
    }
}
