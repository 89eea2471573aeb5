package arbiter.submission.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbiter.assignment.GameType;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.submission.intake.ClassPath;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import arbiter.submission.intake.Unpacker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Decides which entries of a download are whose. */
final class Sorter {
    private final GameType wanted;
    private final Pattern declaration;

    private final Unpacker unpacker;
    private final Optional<Platform> stated;
    private final Optional<Instant> at;
    private final Path results;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<String> unplaced = new ArrayList<>();
    private final Set<Platform> platforms = EnumSet.noneOf(Platform.class);

    private Optional<PulledCourse> pulled = Optional.empty();

    Sorter(Unpacker unpacker, Download.Reading reading, Path results) {
        this.unpacker = unpacker;
        wanted = reading.game();
        declaration = Pattern.compile((wanted.isInterface() ? "implements\\s[^{]*" : "class\\s+") + "\\b"
                + Pattern.quote(wanted.simpleName()) + "\\b");
        stated = reading.platform();
        at = reading.at();
        this.results = results;
    }

    /** Files that are named one by one, as a shell's wildcard does, are one download. */
    Download sort(List<Path> paths) {
        List<Item> single = new ArrayList<>();
        for (Path path : paths) {
            Item whole = Item.of(path);
            if (isPulled(path)) {
                if (paths.size() > 1) {
                    throw new BadInput(path + " is a pulled folder. Grade it alone, into a results folder of its own.");
                }
                addPulled(path, PulledCourse.in(path).orElseThrow());
            } else if (Files.isDirectory(path)) {
                addFolder(whole);
            } else if (!(whole.extension().equals("zip") || Unpacker.isTar(whole))
                    || isClaimed(List.of(whole))
                    || !addIfClass(whole)) {
                single.add(whole);
            }
        }
        addDownload("The files named", single, file -> addPlain(file.name(), false, List.of(file)));
        return finish();
    }

    /** Its file says where the token is sent, so one that a student has handed in must not count. */
    private static boolean isPulled(Path folder) {
        Path inner = folder.toAbsolutePath().normalize();
        return Files.isRegularFile(inner.resolve(PulledCourse.FILE))
                && Stream.iterate(inner, Objects::nonNull, Path::getParent)
                        .noneMatch(outer -> outer.endsWith(PulledCourse.SUBMISSIONS)
                                && Files.exists(outer.resolveSibling(PulledCourse.FILE)));
    }

    private void addFolder(Item folder) {
        List<Path> children = Disk.children(folder.file()).stream()
                .filter(child -> !child.toAbsolutePath().normalize().equals(results))
                .toList();

        if (children.stream().map(Disk::name).anyMatch(Entries::marksAProject)) {
            if (isClone(folder.file())) {
                addClone(folder.file());
            } else {
                addPlain(folder.name(), true, List.of(folder));
            }
            return;
        }
        List<Item> files = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        for (Path child : children) {
            if (!Files.isDirectory(child)) {
                files.add(Item.of(child));
                continue;
            }
            if (isClone(child)) {
                addClone(child);
                continue;
            }
            Map<String, Path> inner = Disk.files(child);
            inner.forEach((name, file) -> files.add(new Item(Disk.name(child) + "/" + name, file)));
            if (inner.isEmpty() && !Item.of(child).isClutter()) {
                empty.add(Disk.name(child));
            }
        }
        files.removeIf(Item::isClutter);
        if (stated.isEmpty() && !platforms.contains(Platform.GIT) && !isClaimed(files) && buildsOneGame(files)) {
            addPlain(folder.name(), true, List.of(folder));
        } else {
            empty.forEach(name -> addPlain(name, true, List.of()));
            addDownload(folder.name(), files, this::addFile);
        }
    }

    /** Whether a folder has one game and no archive that may hold another, and that game uses a class or package beside it. */
    private boolean buildsOneGame(List<Item> files) {
        List<Item> games = files.stream().filter(this::declaresAGame).limit(2).toList();
        boolean rivals = files.stream()
                .anyMatch(file -> Entries.isArchive(file) && !file.name().matches("libs?/.*"));
        if (rivals || games.size() != 1 || games.get(0).name().contains("src/")) {
            return false;
        }
        String game = new String(Disk.bytes(games.get(0).file()), ISO_8859_1);
        return files.stream()
                .filter(Entries::isCode)
                .map(Entries::top)
                .filter(entry -> !entry.equals(Entries.top(games.get(0))))
                .map(entry -> entry.endsWith(".java")
                        ? "\\b" + Pattern.quote(Entries.stem(entry, false)) + "[ .(<\\[]"
                        : "import " + Pattern.quote(entry) + "\\.")
                .anyMatch(use -> Pattern.compile(use).matcher(game).find());
    }

    private void addPulled(Path folder, PulledCourse course) {

        pulled = Optional.of(course);
        platforms.add(course.platform());
        for (PulledCourse.Work work : course.submissions()) {
            Path files = PulledCourse.folderOf(folder, work);
            if (!Files.isDirectory(files)) {
                throw new BadInput(files + " is missing. Run pull again.");
            }
            submissions.add(new Submission(work.by(), List.of(Item.of(files))));
        }
    }

    private static boolean isClone(Path folder) {
        return Files.isDirectory(folder.resolve(".git"), LinkOption.NOFOLLOW_LINKS);
    }

    private void addClone(Path clone) {
        String id = Disk.name(clone);
        platforms.add(Platform.GIT);
        if (at.isEmpty()) {
            List<Item> files = new ArrayList<>();
            Disk.files(clone).forEach((name, file) -> files.add(new Item(id + "/" + name, file)));
            files.removeIf(Item::isClutter);
            submissions.add(new Submission(new Submitter(id, "", Platform.GIT, id, "", false), files));
            return;
        }
        try {
            submissions.add(Clones.at(clone, at.get(), unpacker.store()));
        } catch (IOException | IllegalArgumentException unusable) {
            unplaced.add(id + ": not graded, since " + unusable.getMessage());
        }
    }

    /** A zip that does not look like a project holds one submission in each entry. */
    private boolean addIfClass(Item zip) {
        List<Item> files;
        try {
            files = Entries.unwrapped(
                    unpacker.unzip(zip).stream()
                            .filter(file -> !file.isClutter())
                            .toList(),
                    this::isClaimed);
        } catch (NotGradable | IOException unreadable) {
            throw new BadInput(zip.file() + ": " + unreadable.getMessage(), unreadable);
        }
        boolean isClass = isClaimed(files) || !isOneProject(files);
        if (isClass) {
            addDownload(zip.name(), files, this::addFile);
        }
        return isClass;
    }

    /** Loose sources make a project, unless they stand beside several other programs. */
    private boolean isOneProject(List<Item> files) {
        Map<String, List<Item>> entries = Entries.byTop(files);
        if (entries.size() < 2 || entries.keySet().stream().anyMatch(Entries::marksAProject)) {
            return true;
        }
        List<Item> loose =
                files.stream().filter(file -> !file.name().contains("/")).toList();
        if (loose.stream().noneMatch(Entries::isCode)) {
            return false;
        }
        Set<String> compiled = loose.stream()
                .filter(Entries::isCode)
                .map(file -> Entries.stem(file.name(), false) + ".class")
                .collect(Collectors.toSet());
        long programs = loose.stream()
                .filter(file ->
                        Entries.isArchive(file) && (!file.extension().equals("jar") || isAnotherGame(file, compiled)))
                .count();
        boolean looseGame = loose.stream().anyMatch(this::declaresAGame);
        long games = entries.entrySet().stream()
                .filter(entry -> !entry.getKey().matches("(?i).*(old|backup|copy|test).*")
                        && entry.getValue().stream().anyMatch(this::declaresAGame))
                .count();
        return programs < 2
                && !(looseGame
                        && (games > 1
                                || loose.stream()
                                        .anyMatch(file ->
                                                file.extension().equals("jar") && isAnotherGame(file, compiled))));
    }

    private boolean declaresAGame(Item file) {
        return file.extension().equals("java")
                && declaration
                        .matcher(new String(Disk.bytes(file.file()), ISO_8859_1))
                        .find();
    }

    /** Whether a jar is neither a library nor a build of the sources beside it. */
    private boolean isAnotherGame(Item jar, Set<String> compiled) {
        try {
            Map<String, byte[]> classes =
                    ClassPath.files(jar.file(), name -> name.endsWith(".class") && !name.startsWith("arbiter/"));
            return classes.keySet().stream().map(FilenameUtils::getName).noneMatch(compiled::contains)
                    && classes.values().stream()
                            .anyMatch(code -> new String(code, ISO_8859_1).contains(wanted.internalName()));
        } catch (UncheckedIOException damaged) {
            return false;
        }
    }

    private boolean isClaimed(List<Item> files) {
        return !Recognition.of(files, stated).claims().isEmpty();
    }

    /** @param misfit takes each file that is in no folder and that fits no platform's names */
    private void addDownload(String name, List<Item> files, Consumer<Item> misfit) {
        Recognition recognition = Recognition.of(files, stated);
        recognition
                .resembled()
                .ifPresent(
                        platform -> unplaced.add(
                                name + ": the names look like " + platform.title()
                                        + "'s, but that would join what may be different people's work, so each entry is graded alone. To settle it, give --platform."));
        submissions.addAll(PlatformFiles.join(recognition.claims(), unplaced::add));
        Set<Item> claimed =
                recognition.claims().stream().map(Platform.Claim::item).collect(Collectors.toSet());
        int before = submissions.size();
        List<Item> rest = files.stream().filter(file -> !claimed.contains(file)).toList();
        rest.stream().filter(file -> !file.name().contains("/")).forEach(misfit);
        Entries.byTop(rest.stream().filter(file -> file.name().contains("/")).toList())
                .forEach(this::addInnerFolder);
        if (recognition.platform() != Platform.PLAIN) {
            platforms.add(recognition.platform());
            submissions.subList(before, submissions.size()).stream()
                    .filter(one -> one.by().platform() == Platform.PLAIN)
                    .forEach(one -> unplaced.add(one.id() + ": its name is not "
                            + recognition.platform().title() + "'s, so it is graded under that name"));
        }
    }

    private void addInnerFolder(String name, List<Item> files) {
        if (wrapsADownload(Entries.inside(files))) {
            addDownload(name, Entries.unwrapped(Entries.inside(files), this::isClaimed), this::addFile);
        } else {
            addPlain(name, true, files);
        }
    }

    private void addFile(Item file) {
        boolean download = file.extension().equals("zip")
                && wrapsADownload(unpacker.names(file).stream()
                        .filter(name -> !name.endsWith("/"))
                        .map(name -> new Item(name, file.file()))
                        .filter(entry -> !entry.isClutter())
                        .toList());
        if (download && addIfClass(file)) {
            return;
        }
        if (Entries.mayHoldAProgram(file)) {
            addPlain(file.name(), false, List.of(file));
        } else {
            unplaced.add(file.name() + ": not a jar, zip, folder or Java file");
        }
    }

    /** A student's own {@code board_1_100_old.jar} must not make a class of their folder, so most files have to fit. */
    private boolean wrapsADownload(List<Item> files) {
        Recognition recognition = Recognition.of(Entries.unwrapped(files, this::isClaimed), stated);
        return recognition.claims().size() * 3 > files.size()
                || recognition.resembled().isPresent();
    }

    private void addPlain(String name, boolean folder, List<Item> files) {
        String id = Entries.stem(name, folder);
        submissions.add(new Submission(new Submitter(id, "", Platform.PLAIN, id, "", false), files));
    }

    private Download finish() {
        Set<String> taken = new HashSet<>();
        List<Submission> named = new ArrayList<>();
        Comparator<Submission> plainFirst = Comparator.comparing(one -> one.by().platform() != Platform.PLAIN);
        for (Submission submission : submissions.stream()
                .sorted(plainFirst.thenComparing(Sorter::entry))
                .toList()) {
            String wanted = Disk.safeName(submission.id());
            String id = wanted;
            // Windows and macOS would give ids that differ only in case the same file.
            for (int copy = 2; !taken.add(id.toLowerCase(Locale.ROOT)); copy++) {
                id = wanted + "~" + copy;
            }
            if (!id.equals(wanted)) {
                unplaced.add(entry(submission) + ": another entry is also called " + wanted
                        + ", so this one is graded as " + id);
            }
            named.add(new Submission(submission.by().renamed(id), submission.items()));
        }
        named.sort(Comparator.comparing(Submission::id));
        if (stated.filter(platform -> platform != Platform.PLAIN && !platforms.contains(platform))
                .isPresent()) {
            throw new BadInput("No entry is named as " + stated.get().title()
                    + " names them. Leave out --platform, or name another.");
        }
        if (at.isPresent()) {
            if (!platforms.contains(Platform.GIT)) {
                throw new BadInput("--at needs a folder of git repositories, and there is none.");
            }
            named.stream()
                    .filter(one -> one.by().platform() != Platform.GIT)
                    .forEach(one -> unplaced.add(one.id() + ": no git repository, so it is graded as it is now"));
        }
        return new Download(named, unplaced, pulled);
    }

    private static String entry(Submission submission) {
        return submission.items().stream().findFirst().map(Entries::top).orElse(submission.id());
    }
}
