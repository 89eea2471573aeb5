package arbiter.testing;

import arbiter.io.Archives;
import arbiter.publish.demo.ExampleClass.Edit;
import java.util.List;
import java.util.Map;

/** What real programs do inside their rules, which works on their authors' laptops. None of it is a fault. */
public final class Habits {
    /** @param note a part of what the student's page must say; empty for nothing */
    public record Habit(String name, String note, Map<String, byte[]> files) {
        @Override
        public String toString() {
            return name;
        }
    }

    public static final String NEEDS_A_REAL_WINDOW =
            "var frame = new javax.swing.JFrame(); var panel = new javax.swing.JPanel(); frame.add(panel); frame.pack(); panel.createImage(9, 9).flush();";

    private static final String START = "redToMove = true;";

    private Habits() {}

    /** Runs code at the start of every game. Whatever it throws fails the case. */
    public static Edit atStart(String code) {
        return new Edit(
                START, START + " try { " + code + " } catch (Exception e) { throw new IllegalStateException(e); }");
    }

    private static Habit habit(String name, String note, String code, String... files) {
        Map<String, byte[]> all = Fixtures.sources("project/src/main/java/", atStart(code));
        for (int i = 0; i < files.length; i += 2) {
            all.putAll(HandIns.text("project/" + files[i], files[i + 1]));
        }
        return new Habit(name, note, all);
    }

    public static List<Habit> all() {
        String reads = "if (!new java.util.Scanner(%s).next().equals(\"ok\")) { throw new Exception(); }";
        String asks = "javax.swing.JOptionPane.showConfirmDialog(null, \"Sure?\")";
        return List.of(
                habit("a message", "shows a dialog", "javax.swing.JOptionPane.showMessageDialog(null, \"Loaded\");"),
                habit(
                        "a frame",
                        "builds a window",
                        "new Screen().getContentPane().add(new javax.swing.JButton(\"Go\"));",
                        "src/main/java/Screen.java",
                        """
class Screen extends javax.swing.JFrame {
    Screen() {
        super("Xiangqi");
        setSize(java.awt.Toolkit.getDefaultToolkit().getScreenSize());
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setLocationRelativeTo(null);
        setJMenuBar(new javax.swing.JMenuBar());
        new javax.swing.JDialog(this, "Welcome", true).setVisible(true);
        pack();
        setVisible(true);
    }
}"""),
                habit("a question that needs yes", "asks a question", "if (" + asks + " != 0) { board = null; }"),
                habit("a question that needs no", "asks a question", "if (" + asks + " == 0) { System.exit(0); }"),
                habit(
                        "a sound class that is a frame",
                        "plays a sound",
                        "new Music().play();",
                        "src/main/java/Music.java",
                        """
import javax.sound.sampled.*;
class Music extends java.awt.Frame {
    void play() throws Exception {
        Clip clip = AudioSystem.getClip();
        clip.open(AudioSystem.getAudioInputStream(new java.io.File("D:/music/move.wav")));
        clip.start();
        Thread.sleep(5000);
    }
}"""),
                habit("JavaFX for sound", "plays a sound", "Music.play();", "src/main/java/Music.java", """
import javafx.scene.media.*;
class Music {
    static void play() { new MediaPlayer(new Media("file:move.mp3")).play(); }
}"""),
                habit(
                        "a file by its relative path",
                        "",
                        reads.formatted("new java.io.File(\"data/opening.txt\")"),
                        "data/opening.txt",
                        "ok"),
                habit(
                        "a path as Windows spells it",
                        "",
                        reads.formatted("java.nio.file.Path.of(\"DATA\\\\Opening.TXT\")"),
                        "data/opening.txt",
                        "ok"),
                habit(
                        "a path on the laptop's drive",
                        "",
                        reads.formatted("new java.io.FileReader(\"C:\\\\Users\\\\me\\\\game\\\\data\\\\opening.txt\")"),
                        "data/opening.txt",
                        "ok"),
                habit(
                        "a file on the laptop's drive that is deleted and made again",
                        "",
                        """
var log = new java.io.File("C:/game/data/log.txt");
log.delete();
try (var out = new java.io.FileWriter("C:/game/data/log.txt")) { out.write("ok"); }
""" + reads.formatted("log"),
                        "data/log.txt",
                        "old",
                        "log.txt",
                        "another"),
                habit(
                        "a bundle",
                        "",
                        reads.formatted("java.util.ResourceBundle.getBundle(\"messages\").getString(\"a\")"),
                        "src/main/resources/messages.properties",
                        "a=ok"),
                habit(
                        "a resource through each loader",
                        "",
                        reads.formatted("ClassLoader.getSystemResourceAsStream(\"a.txt\")")
                                + reads.formatted(
                                        "Thread.currentThread().getContextClassLoader().getResourceAsStream(\"A.TXT\")"),
                        "src/main/resources/a.txt",
                        "ok"),
                new Habit(
                        "files that are written",
                        "",
                        HandIns.with(
                                HandIns.text("save/last.txt", "ok"), Fixtures.sources("src/", Fixtures.inHorse("""
var last = java.nio.file.Path.of("save/last.txt");
boolean fresh = java.nio.file.Files.readString(last).equals("ok") && new java.io.File("new.txt").createNewFile();
java.nio.file.Files.writeString(last, "spoilt");
return fresh == (leg == Board.EMPTY);""")))),
                new Habit(
                        "a table of over half the heap",
                        "",
                        Fixtures.sources(
                                "",
                                new Edit(
                                        "private Board board;",
                                        "private Board board; private final long[] table = new long[36 << 17];"))),
                habit(
                        "a record that shows a dialog",
                        "shows a dialog",
                        "new Turn(1).tell();",
                        "src/main/java/Turn.java",
                        "record Turn(int number) { void tell() { javax.swing.JOptionPane.showMessageDialog(null, this + \" at \" + System.nanoTime()); } }"),
                habit(
                        "method references",
                        "shows a dialog",
                        "java.util.Map.of(new javax.swing.JPanel(), 1).forEach(javax.swing.JOptionPane::showMessageDialog);"
                                + reads.formatted(
                                        "java.util.Optional.of(\"DATA\\\\a.txt\").map(java.io.File::new).get()"),
                        "data/a.txt",
                        "ok"),
                habit(
                        "a zip that it opens",
                        "",
                        "new java.util.zip.ZipFile(\"themes/wood.zip\").close();",
                        "themes/wood.zip",
                        "PK\5\6" + "\0".repeat(18)),
                habit(
                        "a look and feel",
                        "",
                        "javax.swing.UIManager.setLookAndFeel(\"com.sun.java.swing.plaf.windows.WindowsLookAndFeel\"); javax.swing.UIManager.setLookAndFeel(\"javax.swing.plaf.nimbus.NimbusLookAndFeel\"); javax.swing.UIManager.getColor(\"nimbusBase\").darker();"),
                habit(
                        "more logs than there are locks",
                        "",
                        "for (int i = 0; i < 60; i++) { new java.util.logging.FileHandler(\"log\"); }"),
                habit(
                        "a package of its own under com.sun",
                        "builds a window",
                        "com.sun.chess.View.open();",
                        "src/main/java/com/sun/chess/View.java",
                        "package com.sun.chess; public class View { public static void open() { new javax.swing.JFrame(); } }"),
                habit(
                        "music in a loop",
                        "plays a sound",
                        "var plays = new java.util.concurrent.atomic.AtomicInteger(); new Thread(() -> { try { while (true) { new javazoom.jl.player.Player(null).play(); plays.incrementAndGet(); } } catch (Exception e) { } }).start(); while (plays.get() == 0) { Thread.sleep(1); } Thread.sleep(20); if (plays.get() > 1000) { board = null; }"),
                habit("a slow start", "", "Thread.sleep(900);"),
                habit(
                        "a class by its name, and a service",
                        "",
                        "Class.forName(\"extra.\" + \"Ro\".concat(\"ok\")); java.util.ServiceLoader.load(Runnable.class).findFirst().get();",
                        "src/main/java/extra/Rook.java",
                        "package extra; public class Rook implements Runnable { public void run() {} }",
                        "src/main/java/extra/Broken.java",
                        "package extra; class Broken {",
                        "src/main/resources/META-INF/services/java.lang.Runnable",
                        "extra.Rook"),
                habit(
                        "a home and a host",
                        "",
                        "new java.io.FileWriter(System.getProperty(\"user.home\") + \"/Desktop/a\").close(); new java.io.FileWriter(\"/tmp/a\").close(); System.getenv(\"APPDATA\").length(); java.net.InetAddress.getLocalHost();"),
                habit(
                        "the way up from its classes",
                        "",
                        reads.formatted(
                                "java.nio.file.Path.of(getClass().getProtectionDomain().getCodeSource().getLocation().toURI()).resolve(\"../../a.txt\")"),
                        "a.txt",
                        "ok",
                        "pom.xml",
                        "<project/>"),
                habit(
                        "a resource that is written",
                        "",
                        "new java.io.FileWriter(new java.io.File(getClass().getResource(\"/a.txt\").toURI())).close();",
                        "src/main/resources/a.txt",
                        "ok"),
                habit(
                        "a port that each game keeps",
                        "",
                        "System.getProperties().put(new Object(), new java.net.ServerSocket(47211, 1, java.net.InetAddress.getLoopbackAddress()));"),
                habit(
                        "its own file with the line ends of Windows",
                        "",
                        "if (java.nio.file.Files.readString(java.nio.file.Path.of(\"a.txt\")).split(System.lineSeparator())[0].length() != 2) { board = null; }",
                        "a.txt",
                        "ok\r\nok\r\n"),
                habit(
                        "JLayer's other player",
                        "plays a sound",
                        "new javazoom.jl.player.advanced.AdvancedPlayer(null).play();"),
                new Habit(
                        "the starter's zip in the project",
                        "Left out the sources in work.zip/starter.zip",
                        HandIns.with(
                                Fixtures.sources("src/"),
                                Map.of(
                                        "starter.zip",
                                        Archives.zip(
                                                HandIns.text(
                                                        "src/given/Given.java",
                                                        "package given; public class Given extends MyXiangqi implements arbiter.api.Game { }"))))),
                habit("a damaged wrapper jar", "is damaged", "", "gradle/wrapper/gradle-wrapper.jar", "PK half"),
                habit(
                        "a very long name",
                        "",
                        "new java.io.File(\"a\").exists(); getClass().getResource(\"a\");",
                        "src/main/resources/" + "象".repeat(90) + ".png",
                        "picture"),
                new Habit(
                        "a faulty backup",
                        "old/Pieces.java",
                        HandIns.with(
                                Fixtures.sources("src/main/java/"),
                                Map.of(
                                        "old/Pieces.java",
                                        Fixtures.sources("", Fixtures.NO_LEG).get("Pieces.java")))));
    }
}
