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
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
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
                          if (picked && click.getX() > 250) game.move(Move.parse("b1c3"));
                          picked = click.getX() < 250;
                          if (game.status() == Status.BLACK_TURN) board.setBackground(Color.GREEN);
                      } catch (IllegalMoveException e) { }
                  }
              });
              frame.add(board);
              frame.setSize(500, 300);
              frame.setLocation(0, 0);
              frame.setVisible(true);
          }
      }
      """.formatted(HOSTILE.replace("\"", "\\\""));

    @TempDir
    Path folder;

    private Process server;
    private Path rubric;
    private Path out;

    private String serve() throws IOException {
        server = new ProcessBuilder(Run.jar("mark", out))
                .redirectErrorStream(true)
                .start();
        String first = server.inputReader(UTF_8).readLine();
        assertThat(first).startsWith("Open ");
        return first.replace("Open ", "");
    }

    @org.junit.jupiter.api.AfterEach
    void stop() {
        if (server != null) {
            server.destroy();
            server.onExit().join();
        }
    }

    private static int status(String address) throws Exception {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    /** Each submission earns 8 of 10 by its cases. The 5 points by hand are board 2; typed 1 or mouse 3; and crash -1. */
    private void grade(String roster, int submissions) {
        rubric = Fixtures.smallRubric(folder, "");
        Disk.write(
                rubric,
                Text.read(rubric)
                        .replace(
                                "manual: true",
                                "manual: true, items: [{id: board, points: 2}, {id: moves, one-of: [{id: typed, points: 1}, {id: mouse, points: 3}]}, {id: crash, points: -1}]"));
        for (int i = 0; i < submissions; i++) {
            Fixtures.folder(folder.resolve("class/s" + i), Fixtures.sources("", Fixtures.NO_LEG));
            Disk.write(folder.resolve("class/s" + i + "/Main.java"), WINDOW);
        }
        Disk.write(folder.resolve("roster.csv"), roster);
        out = folder.resolve("out");
        gradeAgain();
    }

    private void gradeAgain() {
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
    }

    private Map<String, String> column(String sheet, String heading) {
        return Fixtures.column(out.resolve(sheet), heading);
    }

    @Test
    void twoMarkersMarkAClassOfTenOnASlowLineAndLoseNothingWhenTheServerIsKilled() throws Exception {
        StringBuilder roster = new StringBuilder("id,name,section\n");
        for (int i = 0; i < 10; i++) {
            roster.append("s" + i + "," + (i == 0 ? HOSTILE.replace("\"", "") : "Student " + i) + ","
                    + (i < 5 ? "A" : "B") + "\n");
        }
        grade(roster.toString(), 10);
        String address = serve();
        assertThat(status(address + "class")).isEqualTo(200);
        assertThat(status(address.replaceFirst("\\w{32}", "0".repeat(32)) + "class"))
                .isEqualTo(403);
        assertThat(status(address + "picture?id=s0&name=../../run.json")).isEqualTo(404);

        try (Marker kim = new Marker();
                Marker lou = new Marker()) {
            kim.open(address, "Kim");
            lou.open(address, "Lou");
            kim.press("l");
            kim.await(() -> kim.colourAt(0.1, 0.1).equals("0,0,255"));
            // The window is a small part of the screen, and these two clicks reach its halves only once it fills the
            // pane.
            kim.await(() -> kim.find("#desk canvas").getSize().width
                    > 2 * kim.find("#screen").getSize().width);
            kim.clickScreen(0.2, 0.5);
            kim.clickScreen(0.8, 0.5);
            kim.await(() -> kim.colourAt(0.1, 0.1).equals("0,255,0"));
            kim.shows("#console", HOSTILE);
            kim.screenshot("marking-live");
            kim.find("[data-view=source]").click();
            kim.shows("#code", "class");
            kim.press("/onerror", Keys.ENTER);
            kim.click(".line.chosen");
            kim.press("No need to print 1 thing", Keys.ENTER);
            kim.shows(".said", "No need to print 1 thing");
            assertThat(kim.isTicked("#tick-gui-board")).isFalse();
            kim.screenshot("marking-source");
            assertThat(kim.title()).isEqualTo("Marking");

            kim.share("Section A");
            lou.share("Section B");
            lou.shows("#id", "s5");
            lou.slowDown(Duration.ofMillis(200));
            CompletableFuture<Void> other = CompletableFuture.runAsync(() -> lou.press("124n124n124n124n124"));
            kim.press("123n13n13n13n13");
            other.join();
            kim.await(() -> kim.text("#id").equals("s4") && kim.text("#score").startsWith("13"));
            lou.await(() -> lou.text("#id").equals("s9") && lou.isTicked("#tick-gui-crash"));

            server.destroyForcibly().waitFor();
            lou.press("3");
            lou.shows("#notice", "Not saved for s9");
            lou.open(serve(), "Lou");
            lou.shows("#counts", "10 of 10 marked");
            lou.fill("#points-gui-typed", "2", Keys.ENTER);
            lou.confirm();
            lou.await(() -> column("grades.csv", "gui").get("s9").equals("3"));
            assertThat(lou.text("aside")).doesNotContain("earlier submission");
        }
        assertThat(column("grades.csv", "gui"))
                .hasSize(10)
                .allSatisfy((id, mark) -> assertThat(mark).isEqualTo(id.compareTo("s5") < 0 ? "5" : "3"));
        assertThat(Text.read(out.resolve("feedback/s0.html")))
                .contains("No need to print", "Main.java:8", "mouse")
                .doesNotContain("<img");
    }

    @Test
    void markersWhoMeetOnOneSubmissionKeepBothMarksAndCanUndo() throws Exception {
        grade("id,name\ns0,Ann Lee\n", 1);
        String address = serve();
        try (Marker kim = new Marker();
                Marker lou = new Marker()) {
            kim.open(address, "Kim");
            lou.open(address, "Lou");
            kim.press("134");
            lou.shows("#score", "12");

            lou.press("13");
            kim.shows("#tasks", "Lou: board, mouse");
            assertThat(kim.text("#tasks")).contains("Markers differ", "Kim: board, crash, mouse");
            assertThat(kim.text("#score")).startsWith("8 ");
            kim.screenshot("marking-dispute");

            lou.pressWith(Keys.CONTROL, "zz");
            lou.shows("#score", "12");
            kim.shows("#score", "12");
            kim.press("1");
            kim.pressWith(Keys.SHIFT, "4");
            lou.shows("#score", "13");

            lou.fill("#mark-gui", "4.5", Keys.TAB);
            lou.shows("#score", "12.5");
            lou.click("#tick-gui-crash");
            kim.shows("#score", "11.5");

            // Lou's box keeps the focus through a redraw, which is no sign that Lou has looked.
            kim.fill("#mark-gui", "5", Keys.TAB);
            lou.shows("#score", "13");
            lou.press("3");
            kim.shows("#tasks", "Markers differ");
        }
    }

    @Test
    void aRegradeWhileThePageIsUpHoldsAndWhatWasTypedStaysWithItsStudent() throws Exception {
        grade("id,name,team,section\n1,José Núñez,s0,A\n2,Fay Fu,s0,B\n3,Bo Wu,s1,B\n", 2);
        try (Marker kim = new Marker()) {
            kim.open(serve(), "Kim");
            kim.press("1");
            kim.shows("#score", "10");
            kim.click("#more summary");
            kim.fill("#mark-horse", "3", Keys.ENTER);
            kim.shows("#notice", "needs a reason");
            kim.fill("#comment", "Half a thought", Keys.ESCAPE, Keys.ARROW_RIGHT);
            kim.shows("#id", "s1");
            assertThat(kim.value("#comment")).isEmpty();

            Disk.write(
                    rubric, Text.read(rubric).replace("board, points: 2", "board, points: 1") + "void: [horse-leg]\n");
            Disk.write(folder.resolve("class/s0/Main.java"), "// Handed in again\n" + WINDOW);
            gradeAgain();
            kim.press("3");
            kim.await(() -> column("grades.csv", "score").equals(Map.of("s0", "11", "s1", "13")));

            kim.fill("#student", "jose", Keys.ENTER);
            kim.shows("#tasks", "Given to an earlier submission");
            kim.await(() -> kim.value("#comment").equals("Half a thought"));
            kim.click("#more summary");
            assertThat(kim.value("#mark-horse")).isEqualTo("3");
            kim.fill("#reason-horse", "Unclear handout", Keys.TAB);
            kim.await(() -> kim.text("#notice").isEmpty() && kim.text("#score").startsWith("10 "));
            kim.fill("#mark-member-2", "500");
            kim.fill("#reason-member-2", "Did it all", Keys.ENTER);
            assertThat(kim.decline()).contains("510 of 15");
            kim.fill("#mark-member-2", "2", Keys.ENTER);
            kim.await(() -> column("students.csv", "score").equals(Map.of("1", "10", "2", "12", "3", "13")));
            // The changes are written after the sheets.
            kim.await(() -> column("changes.csv", "why").get("s0").contains("Unclear handout"));
            assertThat(column("changes.csv", "why").get("s0")).contains("a new submission");
            kim.screenshot("marking-team");
        }
    }

    @Test
    void aHeldMarkIsReleasedInThePage() throws Exception {
        grade("id,name\ns0,Ann Lee\n", 1);
        Fixtures.folder(
                folder.resolve("class/s0"),
                Fixtures.sources("", Fixtures.inHorse("throw new NoClassDefFoundError();")));
        gradeAgain();
        try (Marker kim = new Marker()) {
            kim.open(serve(), "Kim");
            kim.press("1");
            kim.shows("#score", "8");
            assertThat(kim.text("#state")).isEqualTo("held");
            kim.screenshot("marking-held");
            kim.click("#release");
            kim.await(() -> column("grades.csv", "state").get("s0").equals("final"));
        }
    }

    @Test
    void theClassPageFindsAStudentOrTheirPartnerAndKeepsItsFilterAfterBack() {
        grade("id,name,team,section\n1,José Nguyễn,s0,A\n2,Fay Fu,s0,B\n3,Bo Wu,s1,B\n", 2);
        String shown =
                "return [...document.querySelectorAll('#all tbody tr:not([hidden])')].map(row => row.cells[0].textContent).join()";
        try (Marker reader = new Marker()) {
            reader.visit(out.resolve("index.html"));
            reader.fill("#search", "jose nguyen");
            assertThat(reader.script(shown)).isEqualTo("1,2");
            reader.fill("#search", "Wu");
            reader.click("#all tbody tr:not([hidden]) a");
            reader.shows("h1", "Bo Wu");
            reader.back();
            reader.await(() -> reader.script(shown).equals("3"));
        }
    }
}
