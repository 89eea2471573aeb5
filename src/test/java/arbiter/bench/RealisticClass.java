package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.bench.fairness.BadEdit;
import arbiter.bench.fairness.BenchGame;
import arbiter.bench.fairness.Fault;
import arbiter.bench.fairness.Program;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Projects of 25 files: one game's program, and Swing screens. One in ten is correct and the others have three to five
 * faults. In one of four the game itself builds its board's panel.
 */
record RealisticClass(String game, Assignment assignment, Program program, String gameClass, List<List<Edit>> faults) {
    private static final int FILES = 25;
    private static final List<Edit> XIANGQI_FAULTS = List.of(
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
            new Edit("implements Game {", "implements Game { private final Screen0 screen = new Screen0(this);");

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

    static RealisticClass ofXiangqi() {
        return new RealisticClass(
                "xiangqi",
                Fixtures.XIANGQI,
                BenchGame.named("xiangqi").example(),
                "MyXiangqi",
                XIANGQI_FAULTS.stream().map(List::of).toList());
    }

    /** The fairness benchmark's second program, with its first batch of faults. */
    static RealisticClass of(String game, String gameClass) {
        BenchGame bench = BenchGame.named(game);
        return new RealisticClass(
                game,
                Rubrics.load(bench.rubric()),
                bench.second().orElseThrow(),
                gameClass,
                bench.faults(List.of(1)).stream().map(Fault::edits).toList());
    }

    static boolean isCorrect(int student) {
        return student % 10 == 0;
    }

    static boolean isTangled(int student) {
        return student % 4 == 3;
    }

    Map<String, byte[]> sources(int student) {
        Map<String, byte[]> files = new TreeMap<>();
        withFaults(student)
                .edited(isTangled(student) ? List.of(TANGLED) : List.of())
                .forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        String buttons = IntStream.range(0, 5).mapToObj(BUTTON::formatted).collect(Collectors.joining());
        for (int i = 0; files.size() < FILES; i++) {
            files.put(
                    "Screen" + i + ".java",
                    ("// By student " + student + "\n" + SCREEN.formatted(i, buttons)).getBytes(UTF_8));
        }
        return files;
    }

    private Program withFaults(int student) {
        List<List<Edit>> mixed = new ArrayList<>(faults);
        Collections.shuffle(mixed, new Random(new java.util.SplittableRandom(student).nextLong()));
        Program edited = program;
        int wanted = isCorrect(student) ? 0 : 3 + student % 3;
        for (int i = 0; wanted > 0; i++) {
            try {
                edited = new Program(program.name(), edited.edited(mixed.get(i)), program.library());
                wanted--;
            } catch (BadEdit overlap) {
                // An earlier fault has changed the same lines.
            }
        }
        return edited;
    }
}
