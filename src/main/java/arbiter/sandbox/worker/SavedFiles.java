package arbiter.sandbox.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.api.Accounts;
import arbiter.api.Saves;
import arbiter.sandbox.protocol.Call;
import arbiter.sandbox.protocol.Damage;
import arbiter.sandbox.protocol.Reply;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder in which one game keeps its saves and users, and the calls that use it. It outlasts a restart. */
final class SavedFiles {
    private static final int DEEPEST_CAUSE = 8;
    private static final int MOST_LISTED = 4;
    private static final int LONGEST_LISTED = 400;

    private final Path folder;
    private Path file;
    private final List<Path> formerFiles = new ArrayList<>();
    private @Nullable Map<Path, byte[]> undamaged;

    SavedFiles(Path scratch) throws IOException {
        folder = Files.createTempDirectory(Files.createDirectories(scratch), "saves")
                .toAbsolutePath();
        file = folder.resolve("game.sav");
    }

    Reply call(Object game, Call.Keep call) throws IOException {
        List<String> words = call.arguments();
        switch (call.step()) {
            case SAVE_TO -> as(Saves.class, game).saveTo(file);
            case USE_FOLDER -> as(Accounts.class, game).useFolder(folder);
            case ANOTHER_FILE -> turnTo("game" + (formerFiles.size() + 1) + ".sav");
            case LOG_OUT -> as(Accounts.class, game).logOut();
            case DAMAGE -> damage(Damage.valueOf(words.get(0)), Integer.parseInt(words.get(1)));
            case SHOW_FILES -> {
                return new Reply.Saved(listing());
            }
            default -> {
                return new Reply.Flag(answer(game, call));
            }
        }
        return Reply.DONE;
    }

    private void turnTo(String name) {
        formerFiles.add(file);
        file = folder.resolve(name);
    }

    private boolean answer(Object game, Call.Keep call) throws IOException {
        List<String> words = call.arguments();
        return switch (call.step()) {
            case REGISTER -> as(Accounts.class, game).register(words.get(0), words.get(1));
            case LOG_IN -> as(Accounts.class, game).logIn(words.get(0), words.get(1));
            case SAVE_GAME -> as(Accounts.class, game).saveGame();
            default -> loads(game, call.step() == Call.Keep.Step.LOAD_GAME);
        };
    }

    private boolean loads(Object game, boolean usersOwn) {
        try {
            return usersOwn
                    ? as(Accounts.class, game).loadGame()
                    : as(Saves.class, game).loadFrom(file);
        } catch (IOException refusal) {
            return false;
        }
    }

    private static <T> T as(Class<T> type, Object game) {
        if (!type.isInstance(game)) {
            throw new UnsupportedOperationException();
        }
        return type.cast(game);
    }

    /** Each damage is done to what was saved, in whatever files. None is deleted, since Windows could be holding it open. */
    private void damage(Damage how, int percent) throws IOException {
        if (undamaged == null) {
            undamaged = new HashMap<>();
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path saved : all.filter(Files::isRegularFile).toList()) {
                    undamaged.put(saved, Files.readAllBytes(saved));
                }
            }
        }
        for (Map.Entry<Path, byte[]> saved : undamaged.entrySet()) {
            Files.write(saved.getKey(), how.of(saved.getValue(), percent));
        }
        if (how == Damage.DELETED) {
            turnTo("missing.sav");
        }
    }

    /** Each file's name, size and text. {@code [...]} stands for whatever is left out. */
    private String listing() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(one -> Files.isRegularFile(one) && !formerFiles.contains(one))
                    .sorted()
                    .toList();
        }
        StringBuilder listing = new StringBuilder();
        for (Path saved : files.subList(0, Math.min(files.size(), MOST_LISTED))) {
            listing.append("--- " + folder.relativize(saved) + " (" + Files.size(saved) + " B) ---\n")
                    .append(start(saved));
        }
        return listing + (files.size() > MOST_LISTED ? "--- [...] ---\n" : "");
    }

    /** As far as it is text in UTF-8. */
    private static String start(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            String read = new String(bytes.readNBytes(LONGEST_LISTED), UTF_8);
            String text = read.split("[\\x00\\uFFFD]", 2)[0];
            if (text.length() < read.length() || bytes.read() >= 0) {
                return text + "[...]\n";
            }
            return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
        }
    }

    /** Whether a crash in reading or writing comes of these files, which would be the same on any machine. */
    boolean explains(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < DEEPEST_CAUSE && cause != null; depth++, cause = cause.getCause()) {
            if (String.valueOf(cause.getMessage()).contains(folder.toString())) {
                return true;
            }
        }
        return undamaged != null;
    }

    /** A file that Windows holds open stays. */
    void delete() {
        delete(folder.toFile());
    }

    private static void delete(File place) {
        if (!Files.isSymbolicLink(place.toPath())) {
            for (File inner : Objects.requireNonNullElse(place.listFiles(), new File[0])) {
                delete(inner);
            }
        }
        place.delete();
    }
}
