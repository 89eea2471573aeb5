package arbiter.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.io.IOException;
import java.net.URI;
import java.net.http.*;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Slow
class MarkingPageIT {
    private static final String HOSTILE = "</script><img src=x onerror=\"document.title='taken'\">";

    /** The left half picks up the horse and the right half puts it down. The window turns green once the rules have moved it. */
    private static final String WINDOW = """
      import arbiter.api.*;
      import java.awt.*;
      import java.awt.event.*;
      import javax.swing.*;
      public class Main {
          static boolean picked;
          public static void main(String[] args) {
              System.out.println("%s");
              Game game = new MyXiangqi();
              game.newGame();
              JFrame frame = new JFrame("Board");
              JPanel board = new JPanel();
              board.setBackground(new java.io.File("samples/three-moves.chessmoveseq").exists() ? Color.BLUE : Color.RED);
              board.addMouseListener(new MouseAdapter() {
                  public void mousePressed(MouseEvent click) {
                      try {
                          if (picked && click.getX() > 700) game.move(Move.parse("b1c3"));
                          picked = click.getX() < 700;
                          if (game.status() == Status.BLACK_TURN) board.setBackground(Color.GREEN);
                      } catch (IllegalMoveException e) { }
                  }
              });
              frame.add(board);
              frame.setSize(1400, 1000);
              frame.setVisible(true);
          }
      }
      """.formatted(HOSTILE.replace("\"", "\\\""));

    @TempDir
    Path folder;

    private Process server;

    private String serve(Path out) throws IOException {
        server = new ProcessBuilder(Run.jar("mark", out))
                .redirectErrorStream(true)
                .start();
        return server.inputReader(UTF_8).readLine().replace("Open ", "");
    }

    @org.junit.jupiter.api.AfterEach
    void stop() {
        server.destroy();
        server.onExit().join();
    }

    private static int status(String address) throws Exception {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    @Test
    void twoMarkersMarkAClassOfTenAndLoseNothingWhenTheServerIsKilled() throws Exception {
        Path rubric = Fixtures.smallRubric(folder, "");
        Disk.write(
                rubric,
                Text.read(rubric)
                        .replace(
                                "manual: true",
                                "manual: true, items: [{id: board, points: 2}, {id: moves, one-of: [{id: typed, points: 1}, {id: mouse, points: 3}]}, {id: crash, points: -1}]"));
        StringBuilder roster = new StringBuilder("id,name,section\n");
        for (int i = 0; i < 10; i++) {
            Fixtures.folder(folder.resolve("class/s" + i), Fixtures.sources("", Fixtures.NO_LEG));
            Disk.write(folder.resolve("class/s" + i + "/Main.java"), WINDOW);
            roster.append("s" + i + "," + (i == 0 ? HOSTILE.replace("\"", "") : "Student " + i) + ","
                    + (i < 5 ? "A" : "B") + "\n");
        }
        Disk.write(folder.resolve("roster.csv"), roster.toString());
        Path out = folder.resolve("out");
        Run.grader(
                        "grade",
                        folder.resolve("class"),
                        "--rubric",
                        rubric,
                        "--out",
                        out,
                        "--roster",
                        folder.resolve("roster.csv"))
                .expect(0);
        String address = serve(out);
        assertThat(status(address + "class")).isEqualTo(200);
        assertThat(status(address.replaceFirst("\\w{32}", "0".repeat(32)) + "class"))
                .isEqualTo(403);
        assertThat(status(address + "picture?id=s0&name=../../run.json")).isEqualTo(404);

        try (Marker kim = new Marker();
                Marker lou = new Marker()) {
            kim.open(address, "Kim");
            lou.open(address, "Lou");
            kim.press("1");
            kim.shows("#score", "10");
            lou.press("4");
            lou.shows("#notice", "Kim changed this");

            kim.press("l");
            kim.await(() -> kim.colourAt(0.4, 0.3).equals("0,0,255"));
            kim.clickScreen(0.25, 0.5);
            kim.clickScreen(0.75, 0.5);
            kim.await(() -> kim.colourAt(0.4, 0.3).equals("0,255,0"));
            kim.shows("#console", HOSTILE);
            kim.screenshot("marking-live");
            kim.find("[data-view=source]").click();
            kim.press("/");
            kim.shows("#code", "class");
            kim.find("#find").sendKeys("onerror", Keys.ENTER);
            kim.find(".line.chosen button").click();
            kim.press("No need to print", Keys.ENTER);
            kim.shows(".said", "No need to print");
            kim.screenshot("marking-source");
            assertThat(kim.title()).isEqualTo("Marking");

            kim.share("Section A");
            lou.share("Section B");
            lou.shows("#id", "s5");
            CompletableFuture<Void> other = CompletableFuture.runAsync(() -> lou.press("124n124n124n124n124"));
            kim.press("23n13n13n13n13");
            other.join();
            kim.await(() -> kim.text("#id").equals("s4") && kim.text("#score").startsWith("13"));
            lou.await(() -> lou.text("#id").equals("s9")
                    && lou.text("#score").startsWith("10")
                    && lou.isTicked("#tick-gui-crash"));

            server.destroyForcibly().waitFor();
            lou.press("4");
            lou.shows("#notice", "does not answer");
            lou.open(serve(out), "Lou");
            lou.shows("#counts", "10 of 10 marked");
            lou.find("#points-gui-typed").sendKeys(Keys.chord(Keys.CONTROL, "a"), "2", Keys.ENTER);
            lou.confirm();
            lou.await(() ->
                    Fixtures.column(out.resolve("grades.csv"), "gui").get("s9").equals("3"));
        }
        assertThat(Fixtures.column(out.resolve("grades.csv"), "gui"))
                .hasSize(10)
                .allSatisfy((id, mark) -> assertThat(mark).isEqualTo(id.compareTo("s5") < 0 ? "5" : "3"));
        assertThat(Text.read(out.resolve("feedback/s0.html")))
                .contains("No need to print", "Main.java:8", "mouse")
                .doesNotContain("<img");
    }
}
