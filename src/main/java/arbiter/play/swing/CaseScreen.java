package arbiter.play.swing;

import arbiter.api.Move;
import arbiter.assignment.Reference;
import arbiter.game.Rules;
import arbiter.play.CaseWalk;
import arbiter.play.Words;
import arbiter.sandbox.protocol.Call;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/** A case to step through, with the expected board beside the actual one. It opens at the first wrong call. */
final class CaseScreen {
    private CaseScreen() {}

    static JComponent build(
            App app,
            Reference reference,
            String title,
            String diagnosis,
            List<CaseWalk.Stage> stages,
            boolean student) {
        Words words = app.words();
        Pane expected = new Pane(app, reference, words.get("case.expected"));
        Pane actual = new Pane(app, reference, words.get(student ? "case.actual" : "case.reference"));
        JList<CaseWalk.Stage> calls = new JList<>(stages.toArray(CaseWalk.Stage[]::new));
        calls.setName("calls");
        calls.setFixedCellHeight(28);
        calls.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Ui.styled(calls, "background: #0000; selectionArc: 8").setOpaque(false);
        calls.setCellRenderer(Ui.renderer(stage -> (stage.wrong() ? "✗  " : "✓  ") + reference.code(stage.call())));
        calls.addListSelectionListener(event -> Optional.ofNullable(calls.getSelectedValue())
                .ifPresent(stage -> {
                    IntPredicate differs = cell -> stage.expectedBoard().charAt(cell)
                            != stage.actualBoard().charAt(cell);
                    Optional<Move> move = Optional.of(stage.call())
                            .filter(Call.MakeMove.class::isInstance)
                            .map(call -> ((Call.MakeMove) call).move())
                            .filter(made -> reference.board().squares().containsAll(List.of(made.from(), made.to())));
                    expected.show(
                            new BoardView.Scene(stage.expectedBoard(), move, differs, false),
                            words.of(stage.expected()),
                            false);
                    actual.show(
                            new BoardView.Scene(stage.actualBoard(), move, differs, false),
                            words.of(stage.actual()),
                            stage.wrong());
                }));
        calls.setSelectedIndex(IntStream.range(0, stages.size())
                .filter(i -> stages.get(i).wrong())
                .findFirst()
                .orElse(0));
        JPanel list = Ui.card(Ui.scrolling(calls));
        list.setPreferredSize(new Dimension(190, 0));
        SwingUtilities.invokeLater(() -> {
            calls.requestFocusInWindow();
            calls.ensureIndexIsVisible(calls.getSelectedIndex());
        });
        JButton options = Ui.button(words, "options", app::showOptions);
        return Ui.column(
                Ui.row(null, Ui.label(words.language().title(title), "bold +5"), options),
                Ui.row(list, Ui.grid(1, 2, 10, expected.card(), actual.card()), null),
                diagnosis.isEmpty() ? null : Ui.card(Ui.paragraph(diagnosis)));
    }

    private record Pane(String heading, BoardView board, JTextArea answer) {
        Pane(App app, Reference reference, String heading) {
            this(
                    heading,
                    new BoardView(
                            reference.board(),
                            reference.rules().map(Rules::pieces),
                            app.options(),
                            ".".repeat(reference.board().size())),
                    Ui.paragraph(""));
        }

        JPanel card() {
            answer.setRows(4);
            return Ui.card(Ui.column(Ui.label(heading, "bold +3"), board, Ui.scrolling(answer)));
        }

        void show(BoardView.Scene scene, String text, boolean wrong) {
            board.show(scene, false);
            answer.setText(text);
            answer.setCaretPosition(0);
            answer.setForeground(wrong ? Ui.alarm() : UIManager.getColor("Label.foreground"));
        }
    }
}
