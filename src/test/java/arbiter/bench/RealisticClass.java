package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Projects of 25 files: the example Xiangqi program and twenty Swing screens. One in ten is correct and the others have
 * three to five faults. In one of four the game itself builds its board's panel.
 */
final class RealisticClass {
    private static final List<Edit> FAULTS = List.of(
            Fixtures.NO_LEG,
            new Edit("return board.get((row + toRow) / 2, (column + toColumn) / 2) == Board.EMPTY;", "return true;"),
            new Edit("|| !onOwnSide(toRow)", ""),
            new Edit(
                    "rows == 1 && columns == 1 && endsInPalace()",
                    "rows == 1 && columns == 1 && toColumn >= 3 && toColumn <= 5"),
            new Edit("return columns == 0 && piecesBetween() == 0;", "return false;"),
            new Edit("rows + columns == 1 && endsInPalace()", "rows <= 1 && columns <= 1 && endsInPalace()"),
            new Edit("piecesBetween() == screens", "(screens == 0 ? piecesBetween() == 0 : piecesBetween() >= 1)"),
            new Edit(
                    "return straight() && piecesBetween() == 0;",
                    "return straight() && (piecesBetween() == 0 || toColumn < column);"),
            new Edit("columns == 1 && !onOwnSide(row)", "columns == 1"),
            new Edit("return toRow - row == (red ? -1 : 1);", "return rows == 1;"),
            new Edit("redToMove = redIsNext;", "redToMove = true;"),
            new Edit("(redToMove ? \"BLACK\" : \"RED\")", "(redToMove ? \"RED\" : \"BLACK\")"),
            new Edit("checkAmounts(board);", ""),
            new Edit("!body.get(5).equals(RIVER)", "false"),
            new Edit("new SkippedMove(i + 1,", "new SkippedMove(i,"),
            new Edit("NumberFormatException | ArrayIndexOutOfBoundsException", "NumberFormatException"),
            new Edit("!Board.contains(from) || !Board.contains(to)", "!Board.contains(from)"),
            new Edit("lost() ? MoveError.GAME_OVER : whyNot", "whyNot"),
            new Edit("return attacked(redToMove);", "return attacked(!redToMove);"));

    private static final Edit TANGLED =
            new Edit("private Board board;", "private Board board; private final Screen0 screen = new Screen0(this);");

    private static final String SCREEN = """
            import arbiter.api.*;
            import java.awt.*;
            import java.awt.event.*;
            import javax.swing.*;

            class Screen%1$d extends JPanel {
                private final Game game;
                private final JLabel note = new JLabel("Screen %1$d");
                private Square picked;

                Screen%1$d(Game game) {
                    this.game = game;
                    add(note);
                    addMouseListener(new MouseAdapter() {
                        public void mousePressed(MouseEvent click) {
                            Square at = new Square((char) ('a' + click.getX() / 60), 10 - click.getY() / 60);
                            try {
                                if (picked != null) game.move(new Move(picked, at));
                            } catch (IllegalMoveException e) {
                                JOptionPane.showMessageDialog(Screen%1$d.this, "Not allowed: " + e.error());
                            }
                            picked = picked == null ? at : null;
                            repaint();
                        }
                    });
                }

                protected void paintComponent(Graphics pen) {
                    for (int i = 0; i < 90; i++) {
                        char piece = game.pieceAt(new Square((char) ('a' + i %% 9), 10 - i / 9));
                        pen.setColor(Character.isLowerCase(piece) ? Color.RED : Color.BLACK);
                        pen.drawString("" + piece, i %% 9 * 60, i / 9 * 60);
                    }
                }
            %2$s}
            """;

    private static final String BUTTON = """

                void addButton%1$d() {
                    JButton button = new JButton("Button %1$d");
                    button.setFont(new Font("Serif", Font.BOLD, 20));
                    button.setBounds(600, 40 * %1$d, 120, 30);
                    button.addActionListener(event -> {
                        JFrame frame = new JFrame("Step " + %1$d + ": " + game.status());
                        frame.add(new JScrollPane(new JTextArea(game.save())));
                        frame.setVisible(true);
                    });
                    add(button);
                }
            """;

    private RealisticClass() {}

    static boolean isCorrect(int student) {
        return student % 10 == 0;
    }

    static boolean isTangled(int student) {
        return student % 4 == 3;
    }

    static Map<String, byte[]> sources(int student) {
        List<Edit> faults = new ArrayList<>(FAULTS);
        Collections.shuffle(faults, new Random(new java.util.SplittableRandom(student).nextLong()));
        List<Edit> edits = new ArrayList<>(faults.subList(0, isCorrect(student) ? 0 : 3 + student % 3));
        if (isTangled(student)) {
            edits.add(TANGLED);
        }
        Map<String, byte[]> files = Fixtures.sources("", edits.toArray(Edit[]::new));
        String buttons = IntStream.range(0, 5).mapToObj(BUTTON::formatted).collect(Collectors.joining());
        for (int i = 0; i < 20; i++) {
            files.put(
                    "Screen" + i + ".java",
                    ("// By student " + student + "\n" + SCREEN.formatted(i, buttons)).getBytes(UTF_8));
        }
        return files;
    }
}
