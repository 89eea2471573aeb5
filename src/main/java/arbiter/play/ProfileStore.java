package arbiter.play;

import static java.util.Objects.requireNonNull;

import arbiter.io.Disk;
import arbiter.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The file of options and profiles. Each change reads it afresh, so two windows do not undo each other's. */
public final class ProfileStore {
    private static final int FORMAT = 1;

    /** What was last chosen on the start screen. */
    public record Remembered(String name, String otherName, int clockMinutes) {
        public Remembered {
            requireNonNull(name);
            requireNonNull(otherName);
        }
    }

    record Contents(
            int format,
            Options options,
            List<Profile> profiles,
            @Nullable Remembered remembered) {
        Contents {
            requireNonNull(options);
            profiles = List.copyOf(profiles);
        }
    }

    /** Something that the player must be told: a message's key and the file that it is about. */
    public record Trouble(String key, Path file) {}

    private record Version(int format) {}

    private final Path file;
    private Contents contents = new Contents(FORMAT, Options.initial(), List.of(), null);
    private Optional<Trouble> trouble = Optional.empty();

    public ProfileStore(Path file) {
        this.file = file;
        read();
    }

    public Options options() {
        return contents.options();
    }

    /** The best first. */
    public List<Profile> profiles() {
        return contents.profiles().stream().sorted(Profile.RANKING).toList();
    }

    public Optional<Trouble> takeTrouble() {
        Optional<Trouble> taken = trouble;
        trouble = Optional.empty();
        return taken;
    }

    public void setOptions(Options options) {
        change(old -> new Contents(FORMAT, options, old.profiles(), old.remembered()));
    }

    public Remembered remembered() {
        return Objects.requireNonNullElse(contents.remembered(), new Remembered("", "", 0));
    }

    public void remember(Remembered chosen) {
        change(old -> new Contents(FORMAT, old.options(), old.profiles(), chosen));
    }

    /** Changes a profile, making it first if need be. */
    public void update(String name, UnaryOperator<Profile> edit) {
        change(old -> {
            Map<String, Profile> byName = new TreeMap<>(Map.of(name, new Profile(name, 0, 0, 0, List.of())));
            old.profiles().forEach(profile -> byName.put(profile.name(), profile));
            byName.computeIfPresent(name, (key, profile) -> edit.apply(profile));
            return new Contents(FORMAT, old.options(), List.copyOf(byName.values()), old.remembered());
        });
    }

    private void change(UnaryOperator<Contents> edit) {
        boolean ours = read();
        contents = edit.apply(contents);
        try {
            if (ours) {
                Json.write(file, contents);
            }
        } catch (UncheckedIOException e) {
            trouble = Optional.of(new Trouble("store.unwritable", file));
        }
    }

    /** Tells whether the file may be written. */
    private boolean read() {
        try {
            if (Files.exists(file) && Json.read(file, Version.class).format() > FORMAT) {
                trouble = Optional.of(new Trouble("store.newer", file));
                return false;
            }
            contents = Files.exists(file) ? Json.read(file, Contents.class) : contents;
            return true;
        } catch (IOException damaged) {
            return setAside();
        }
    }

    private boolean setAside() {
        Path kept = IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> file.resolveSibling(Disk.name(file) + ".damaged-" + i))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
        boolean moved = file.toFile().renameTo(kept.toFile());
        trouble = Optional.of(moved ? new Trouble("store.damaged", kept) : new Trouble("store.unwritable", file));
        return moved;
    }
}
