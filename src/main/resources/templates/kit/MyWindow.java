import arbiter.api.Game;
import arbiter.api.IllegalMoveException;
import arbiter.api.Move;
import arbiter.api.Square;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridLayout;
import java.util.HashMap;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A bare window to build on. It needs your newGame, pieceAt, status and move. Keep the rules out of it. */
public class MyWindow extends JFrame {
    /** Change this if you rename your game's class. */
    private static final String GAME_CLASS = "MyGame";

    private static final int FILES = {{files}};
    private static final int RANKS = {{ranks}};

{{#ground}}
    /** The ground, from the top rank down: {{legend}}. */
    private static final String[] GROUND = { {{{rows}}} };

{{/ground}}
{{#strengths}}
    /** The weakest first. */
    private static final String STRENGTHS = "{{.}}";

{{/strengths}}
    private final Game game;
    private final Map<Square, JButton> buttons = new HashMap<>();
    private final JLabel message = new JLabel();
    private Square chosen;

    public MyWindow(Game game) {
        this.game = game;
        JPanel board = new JPanel(new GridLayout(RANKS, FILES));
        for (int rank = RANKS; rank >= 1; rank--) {
            for (int file = 0; file < FILES; file++) {
                Square square = new Square((char) ('a' + file), rank);
                JButton button = new JButton();
                button.setToolTipText(square.toString());
                button.addActionListener(event -> clicked(square));
                buttons.put(square, button);
                board.add(button);
            }
        }
        add(board, BorderLayout.CENTER);
{{#passes}}
        JButton pass = new JButton("Pass");
        pass.addActionListener(event -> make(Move.PASS));
        add(pass, BorderLayout.NORTH);
{{/passes}}
        add(message, BorderLayout.SOUTH);
        setSize(60 * FILES, 60 * RANKS + 50);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        game.newGame();
        draw("");
    }

    private void clicked(Square square) {
{{#places}}
        make(Move.place(square));
{{/places}}
{{^places}}
        if (chosen == null) {
            chosen = square;
            draw("");
        } else {
            make(new Move(chosen, square));
        }
{{/places}}
    }

    private void make(Move move) {
        String refusal = "";
        try {
            game.move(move);
        } catch (IllegalMoveException refused) {
            refusal = refused.error().toString();
        }
        chosen = null;
        draw(refusal);
    }

    private void draw(String refusal) {
        buttons.forEach((square, button) -> {
            char piece = game.pieceAt(square);
            String text = piece == '.' ? "" : String.valueOf(piece);
{{#strengths}}
            if (piece != '.') {
                text += STRENGTHS.indexOf(Character.toLowerCase(piece)) + 1;
            }
{{/strengths}}
{{#ground}}
            char ground = GROUND[RANKS - square.rank()].charAt(square.file() - 'a');
            if (ground != '.') {
                text += ground;
            }
{{/ground}}
            button.setText(text);
            button.setBackground(square.equals(chosen) ? Color.YELLOW : Color.WHITE);
        });
        message.setText(game.status() + "  " + refusal);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Game game = (Game) Class.forName(GAME_CLASS).getConstructor().newInstance();
        SwingUtilities.invokeLater(() -> new MyWindow(game).setVisible(true));
    }
}
