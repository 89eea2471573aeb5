package arbiter.course.screens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.StarterFiles;
import arbiter.io.Disk;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class ScreenshotsTest {
    @TempDir
    Path folder;

    private void handIn(String name, String source) {
        Disk.write(folder.resolve("class/" + name), source);
    }

    private WindowEvidence seen(String id) {
        return WindowEvidence.read(folder.resolve("out/screens/" + id)).orElseThrow();
    }

    @Test
    void eachProjectIsOpenedAsItIsAndWhatWentWrongIsSaid() throws IOException {
        Path secret = Fixtures.file(folder.resolve("secret.txt"), new byte[1]);
        handIn(
                "menu/src/MusicTest.java",
                "public class MusicTest { public static void main(String[] a) { System.out.println(1); } }");
        handIn("menu/Data/Title.txt", "象棋");
        handIn("menu/src/Start.java", """
        import javax.swing.*;
        public class Start {
            public static void main(String[] args) throws Exception {
                javax.sound.sampled.AudioSystem.getClip().start();
                JFrame frame = new JFrame(java.nio.file.Files.readString(java.nio.file.Path.of("data\\\\title.txt")));
                frame.setLayout(new java.awt.GridLayout(3, 1));
                for (String label : new String[] {"Play", "Load", "Exit"}) {
                    JButton button = new JButton(label);
                    button.addActionListener(e -> {
                        if (label.equals("Load")) throw new IllegalStateException("no file");
                        JOptionPane.showMessageDialog(frame, "Red to move", "Sees the host: " + new java.io.File(java.net.URI.create("%s")).exists(), 1);
                    });
                    frame.add(button);
                }
                frame.setJMenuBar(new JMenuBar());
                frame.getJMenuBar().add(new JMenu("Game")).add(new JMenuItem("Save"));
                frame.setSize(400, 300);
                frame.setVisible(true);
            }
        }""".formatted(secret.toUri()));
        Fixtures.folder(folder.resolve("class/broken"), Fixtures.sources(""));
        handIn("broken/Main.java", "public class Main { public static void main(String[] a) { new JFrame(); } }");
        handIn(
                "console/Main.java",
                "public class Main { public static void main(String[] a) { System.out.print(\"Your move?\"); new java.util.Scanner(System.in).next(); } }");
        Fixtures.folder(folder.resolve("class/kit"), Fixtures.sources(""));
        handIn(
                "kit/MyWindow.java",
                new String(StarterFiles.of(Fixtures.XIANGQI).get("MyWindow.java"), UTF_8)
                        .replace("\"MyGame\"", "\"MyXiangqi\""));

        Run.grader(
                        "grade",
                        folder.resolve("class"),
                        "--rubric",
                        Fixtures.smallRubric(folder, ""),
                        "--out",
                        folder.resolve("out"),
                        "--screenshots")
                .expect(0);

        WindowEvidence menu = seen("menu");
        assertThat(menu.main()).isEqualTo("Start");
        assertThat(menu.looks())
                .extracting(WindowEvidence.Seen::pressed)
                .hasSize(4)
                .startsWith("", "Play", "Load");
        assertThat(menu.looks().get(0).buttons()).containsExactly("Play", "Load", "Exit");
        assertThat(menu.looks().get(0).menus()).containsExactly("Game > Save");
        assertThat(menu.looks().get(1).titles()).containsExactly("象棋", "Sees the host: false");
        assertThat(menu.looks().get(2).console().crashes())
                .singleElement()
                .asString()
                .contains("no file", "Start.java:10");
        assertThat(javax.imageio.ImageIO.read(
                                folder.resolve("out/screens/menu/0.png").toFile())
                        .getWidth())
                .isEqualTo(400);
        assertThat(seen("console").looks().get(0).console())
                .isEqualTo(new WindowEvidence.Console(List.of(), "Your move?", true));
        assertThat(seen("kit").notes()).containsExactly("its window is still the kit's own");
        assertThat(Fixtures.column(folder.resolve("out/grades.csv"), "needs attention")
                        .get("broken"))
                .contains("does not compile: Main.java:1");
        assertThat(Fixtures.column(folder.resolve("out/grades.csv"), "score"))
                .containsEntry("broken", "10")
                .containsEntry("kit", "10");
    }

    @Test
    void aBoardBehindARegistrationALoginAndAPauseIsReachedFromAMainOfJava25() {
        handIn("deep/Start.java", """
                import javax.swing.*;
                public class Start {
                    String account;
                    void main() {
                        JFrame login = new JFrame("Login");
                        JTextField name = new JTextField();
                        JButton in = new JButton("Log in"), up = new JButton("Register");
                        up.addActionListener(e -> { account = name.getText(); JOptionPane.showMessageDialog(login, "Done"); });
                        in.addActionListener(e -> {
                            if (name.getText().isEmpty() || !name.getText().equals(account)) return;
                            login.dispose();
                            new Thread(this::board).start();
                        });
                        login.setLayout(new java.awt.GridLayout(3, 1));
                        java.util.List.of(name, in, up).forEach(login::add);
                        login.setSize(300, 200);
                        login.setVisible(true);
                    }
                    void board() {
                        try { Thread.sleep(3000); } catch (InterruptedException e) { }
                        JFrame board = new JFrame("Board");
                        board.setLayout(new java.awt.GridLayout(8, 8));
                        for (int i = 0; i < 64; i++) board.add(new JButton());
                        board.setSize(500, 500);
                        board.setVisible(true);
                    }
                }""");

        Run.grader(
                        "grade",
                        folder.resolve("class"),
                        "--rubric",
                        Fixtures.smallRubric(folder, ""),
                        "--out",
                        folder.resolve("out"),
                        "--screenshots")
                .expect(0);

        assertThat(seen("deep").looks()).last().satisfies(look -> {
            assertThat(look.pressed()).isEqualTo("Register > OK > Log in");
            assertThat(look.titles()).containsExactly("Board");
        });
    }
}
