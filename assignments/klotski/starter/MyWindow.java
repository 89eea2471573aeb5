import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import klotski.Direction;

/** A bare window on your game, to build on. Run it once your first methods pass the check. */
public class MyWindow extends JPanel {
    private static final int SIZE = 64;

    private final MyGame game = new MyGame();
    private int chosenRow;
    private int chosenColumn;

    public MyWindow() {
        game.newGame(1);
        setPreferredSize(new Dimension(9 * SIZE, 8 * SIZE));
        setFont(getFont().deriveFont(22f));
        setFocusable(true);
        for (Direction direction : Direction.values()) {
            registerKeyboardAction(
                    event -> {
                        game.move(chosenRow, chosenColumn, direction);
                        repaint();
                    },
                    KeyStroke.getKeyStroke(direction.name()),
                    WHEN_IN_FOCUSED_WINDOW);
        }
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                chosenRow = event.getY() / SIZE;
                chosenColumn = event.getX() / SIZE;
            }
        });
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 4; column++) {
                g.drawRect(column * SIZE, row * SIZE, SIZE, SIZE);
                g.drawString(String.valueOf(game.blockAt(row, column)), column * SIZE + 6, row * SIZE + SIZE / 2);
            }
        }
        g.drawString(game.status() + ": click a block, then press an arrow key", 6, getHeight() - 12);
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("My game");
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.add(new MyWindow());
            frame.pack();
            frame.setVisible(true);
        });
    }
}
