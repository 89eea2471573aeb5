import darkchess.Bag;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A bare window on your game, to build on. Run it once your first methods pass the check. */
public class MyWindow extends JPanel {
    private static final int SIZE = 64;

    private final MyGame game = new MyGame();
    private final Bag bag = new Bag();
    private int chosenRow = -1;
    private int chosenColumn = -1;

    public MyWindow() {
        game.newGame();
        setPreferredSize(new Dimension(9 * SIZE, 8 * SIZE));
        setFont(getFont().deriveFont(22f));
        setFocusable(true);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int row = event.getY() / SIZE;
                int column = event.getX() / SIZE;
                if (row < 4 && column < 8 && game.pieceAt(row, column) == '?') {
                    game.reveal(row, column, bag.draw());
                } else {
                    game.move(chosenRow, chosenColumn, row, column);
                }
                chosenRow = row;
                chosenColumn = column;
                repaint();
            }
        });
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 8; column++) {
                g.drawRect(column * SIZE, row * SIZE, SIZE, SIZE);
                g.drawString(String.valueOf(game.pieceAt(row, column)), column * SIZE + 6, row * SIZE + SIZE / 2);
            }
        }
        g.drawString(game.status() + ", turn: " + game.turn(), 6, getHeight() - 12);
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
