package arbiter.course.screens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.StarterFiles;
import arbiter.grading.Grader;
import arbiter.io.Disk;
import arbiter.io.Json;
import arbiter.io.Scratch;
import arbiter.sandbox.Desktop;
import arbiter.sandbox.window.Sighting;
import arbiter.sandbox.window.WindowMain;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.JavaFx;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.WholeProject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Opens a submission's own window with nobody at it, and keeps what there is to see. */
public final class Screenshots {
    public static final String NO_JAVAFX = "it is written in JavaFX, which this machine lacks. " + JavaFx.REMEDY;
    private static final int MOST_MAINS = 3;
    private static final int MOST_CHOICES = 4;
    private static final int MOST_LABELS = 60;
    private static final Duration LONGEST_LOOK = Duration.ofMinutes(5);
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    private final Grader grader;

    public Screenshots(Grader grader) {
        this.grader = grader;
    }

    /** Builds the files of a work copy in an empty folder. */
    public WholeProject build(Path files, Path home) throws NotGradable {
        return WholeProject.build(List.of(Item.of(files)), grader.wanted(), home);
    }

    /** Does nothing if these files were seen before, unless no window opened then: the machine may have been mended. */
    public void take(Path files, String work, Path folder) {
        if (WindowEvidence.read(folder)
                .filter(seen -> seen.work().equals(work)
                        && seen.looks().stream()
                                .anyMatch(look -> !look.picture().isEmpty()))
                .isPresent()) {
            return;
        }
        FileUtils.deleteQuietly(folder.toFile());
        WindowEvidence evidence;
        try (Scratch home = new Scratch()) {
            evidence = visit(build(files, home.path()), work, folder);
        } catch (NotGradable unusable) {
            evidence = new WindowEvidence(
                    work,
                    "",
                    "",
                    List.of("no window opens: " + unusable.reason().english()),
                    List.of());
        } catch (RuntimeException fault) {
            evidence = new WindowEvidence(
                    work, "", "", List.of("its window was not tried, through a fault of ours: " + fault), List.of());
        }
        Json.write(folder.resolve(WindowEvidence.FILE), evidence);
    }

    private WindowEvidence visit(WholeProject project, String work, Path folder) {
        if (project.wantsJavaFx()) {
            return new WindowEvidence(work, "", "", List.of(NO_JAVAFX), List.of());
        }
        List<String> mains = project.mains().stream()
                .sorted(Comparator.comparing(main -> isTheKits(main, project)))
                .limit(MOST_MAINS)
                .toList();
        List<WindowEvidence.Seen> failed = new ArrayList<>();
        for (String main : mains) {
            List<Sighting> first = look(project, main, 0);
            List<WindowEvidence.Seen> looks = new ArrayList<>(List.of(keep(first, "", folder, 0)));
            if (!looks.get(0).picture().isEmpty()) {
                List<Sighting> all = new ArrayList<>(first);
                List<String> choices = WindowEvidence.texts(first, Sighting.Kind.CHOICE);
                for (int i = 1; i <= Math.min(choices.size(), MOST_CHOICES); i++) {
                    List<Sighting> seen = look(project, main, i);
                    all.addAll(seen);
                    looks.add(keep(
                            seen,
                            StringUtils.defaultIfBlank(StringUtils.abbreviate(choices.get(i - 1), 80), "button " + i),
                            folder,
                            i));
                }
                if (WindowEvidence.texts(all, Sighting.Kind.BOARD).isEmpty()) {
                    List<Sighting> seen = look(project, main, WindowMain.TO_THE_BOARD);
                    all.addAll(seen);
                    String way = WindowEvidence.texts(seen, Sighting.Kind.PRESSED).stream()
                            .map(label -> StringUtils.defaultIfBlank(label, "a picture"))
                            .collect(joining(" > "));
                    looks.add(keep(
                            seen,
                            StringUtils.abbreviate(StringUtils.defaultIfEmpty(way, "nothing"), 160),
                            folder,
                            looks.size()));
                }
                List<String> notes = new ArrayList<>(limitsMet(all));
                if (isTheKits(main, project)) {
                    notes.add("its window is still the kit's own");
                }
                if (!failed.isEmpty()) {
                    notes.add(mains.get(0) + " opened no window, so " + main + " is shown"
                            + failed.get(0).console().crashes().stream()
                                    .findFirst()
                                    .map(crash -> ": " + crash)
                                    .orElse(""));
                }
                return new WindowEvidence(work, main, project.errors().english(), notes, looks);
            }
            if (!limitsMet(first).isEmpty()) {
                return new WindowEvidence(work, main, project.errors().english(), limitsMet(first), looks);
            }
            failed.addAll(looks);
        }
        return new WindowEvidence(
                work,
                mains.stream().findFirst().orElse(""),
                project.errors().english(),
                List.of(
                        mains.isEmpty()
                                ? "no window opens: no class that compiles has a main method"
                                : "no window opens from " + String.join(" or ", mains)),
                failed.stream().limit(1).toList());
    }

    private List<Sighting> look(WholeProject project, String main, int choice) {
        try (Desktop desktop = new Desktop(grader.sandbox(), project.program(), main, choice)) {
            boolean ended = desktop.ended(LONGEST_LOOK);
            List<Sighting> seen = new ArrayList<>(desktop.sightings());
            if (!ended) {
                seen.add(
                        Sighting.of(Sighting.Kind.LIMIT, "it took more than " + LONGEST_LOOK.toMinutes() + " minutes"));
            }
            return seen;
        }
    }

    private static List<String> limitsMet(List<Sighting> seen) {
        return WindowEvidence.limitMet(seen).stream()
                .map(limit -> "a limit of ours ended the look at its window: " + limit)
                .toList();
    }

    private static WindowEvidence.Seen keep(List<Sighting> seen, String pressed, Path folder, int number) {
        Optional<byte[]> picture = seen.stream()
                .filter(one -> one.kind() == Sighting.Kind.PICTURE)
                .map(Sighting::content)
                .filter(bytes -> Arrays.equals(PNG, Arrays.copyOf(bytes, PNG.length)))
                .findFirst();
        picture.ifPresent(bytes -> Disk.write(folder.resolve(number + ".png"), bytes));
        Function<Sighting.Kind, List<String>> labels = kind -> WindowEvidence.texts(seen, kind).stream()
                .distinct()
                .limit(MOST_LABELS)
                .map(label -> StringUtils.abbreviate(label, 80))
                .toList();
        return new WindowEvidence.Seen(
                pressed,
                picture.isPresent() ? number + ".png" : "",
                labels.apply(Sighting.Kind.WINDOW),
                labels.apply(Sighting.Kind.BUTTON),
                labels.apply(Sighting.Kind.MENU),
                WindowEvidence.Console.of(seen));
    }

    private boolean isTheKits(String main, WholeProject project) {
        Set<String> given = StarterFiles.of(grader.assignment()).values().stream()
                .map(bytes -> bare(new String(bytes, UTF_8)))
                .collect(Collectors.toSet());
        return project.sources().stream()
                .anyMatch(source -> source.item().fileName().equals(main.substring(main.lastIndexOf('.') + 1) + ".java")
                        && given.contains(bare(source.text())));
    }

    /** Without what every student changes: the spacing, the package and the name of the game's class. */
    private static String bare(String source) {
        return StringUtils.deleteWhitespace(source.replaceAll("GAME_CLASS = \".*\"|(?m)^package .*", ""));
    }
}
