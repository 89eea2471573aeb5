package arbiter.sandbox;

import arbiter.io.Disk;
import arbiter.io.Templates;
import arbiter.sandbox.worker.PrivateFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The command line of bubblewrap.
 *
 * @param sized whether it can cap the scratch folder, which came with version 0.7
 */
record Bubblewrap(boolean sized) {
    static final int SCRATCH_BYTES = 64 << 20;
    static final String SCRATCH = "/scratch";

    List<String> command(List<Path> visible) {
        return command(visible, List.of());
    }

    /** @param mounts further options, which mount something */
    List<String> command(List<Path> visible, List<String> mounts) {
        List<String> command = new ArrayList<>(List.of(
                "bwrap",
                "--unshare-all",
                "--hostname",
                "localhost",
                "--die-with-parent",
                "--new-session",
                "--as-pid-1",
                "--cap-drop",
                "ALL",
                "--proc",
                "/proc",
                "--dev",
                "/dev"));
        if (sized) {
            command.addAll(List.of("--size", String.valueOf(SCRATCH_BYTES)));
        }
        String project = SCRATCH + "/" + PrivateFiles.PROJECT;
        command.addAll(List.of("--tmpfs", SCRATCH, "--dir", project, "--chdir", project));
        Stream.concat(systemFiles().stream(), visible.stream())
                .map(Path::toString)
                .forEach(path -> command.addAll(List.of("--ro-bind", path, path)));
        command.addAll(mounts);
        command.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/"));
        return command;
    }

    /** The JDK, the C library, the fonts that Swing asks for, and the JDK's settings, which distributions keep in /etc. */
    private static List<Path> systemFiles() {
        List<Path> paths = new ArrayList<>();
        Stream.of(
                        "/lib",
                        "/lib64",
                        "/usr/lib",
                        "/usr/lib64",
                        "/etc/ld.so.cache",
                        "/etc/crypto-policies",
                        "/usr/share/crypto-policies",
                        "/usr/share/javazi-1.8",
                        "/etc/fonts",
                        "/usr/share/fonts",
                        "/usr/share/fontconfig",
                        "/var/cache/fontconfig")
                .map(Path::of)
                .filter(Files::exists)
                .forEach(paths::add);
        Disk.children(Path.of("/etc")).stream()
                .filter(path -> path.toString().startsWith("/etc/java"))
                .forEach(paths::add);
        paths.add(Sandbox.JAVA_HOME);
        return paths;
    }

    /** The bytes in a running worker's scratch folder. */
    static long scratchUsed(Process bubblewrap) {
        return bubblewrap
                .children()
                .map(jvm -> new File("/proc/" + jvm.pid() + "/root" + SCRATCH))
                .mapToLong(folder -> {
                    // In this order, a worker that has just gone counts as nothing.
                    long free = folder.getFreeSpace();
                    return folder.getTotalSpace() - free;
                })
                .max()
                .orElse(0);
    }

    /** What to do about a complaint of bubblewrap's; empty when it is none that we know. */
    static String remedy(String complaint) {
        if (complaint.endsWith("is not installed")) {
            return "Install it: sudo apt-get install bubblewrap, or sudo dnf install bubblewrap.";
        }
        if (complaint.matches("(?s).*(uid map: Permission denied|RTM_NEWADDR|RTM_NEWLINK).*")) {
            return Templates.fill("apparmor.txt", Map.of()).strip();
        }
        return complaint.contains("namespace")
                ? "Allow user namespaces: sudo sysctl user.max_user_namespaces=15000. A container may forbid them whatever that says."
                : "";
    }
}
