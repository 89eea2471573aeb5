package arbiter.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a worker's processes have used so far. Only Linux tells more than the CPU time.
 *
 * @param asleep whether every thread is waiting by its own choice, rather than for a core or a disk
 */
record Usage(Duration cpu, boolean asleep, int processes, int threads, long residentBytes) {
    static final boolean DETAILED = Files.isDirectory(Path.of("/proc/self/task"));

    static Usage of(Process process) {
        List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        Duration cpu = Duration.ZERO;
        boolean asleep = DETAILED;
        int threads = 0;
        long resident = 0;
        for (ProcessHandle member : family) {
            cpu = cpu.plus(member.info().totalCpuDuration().orElse(Duration.ZERO));
            File home = new File("/proc/" + member.pid());
            File[] tasks = new File(home, "task").listFiles();
            if (tasks != null) {
                threads += tasks.length;
                resident += residentBytes(home);
                asleep = asleep && Stream.of(tasks).allMatch(task -> !"RD".contains(field(task, 0, "R")));
            }
        }
        return new Usage(cpu, asleep, family.size(), threads, resident);
    }

    private static long residentBytes(File process) {
        return Long.parseLong(field(process, 21, "0")) * 4096;
    }

    /** A field of {@code stat}, counted from the one after the name. */
    private static String field(File task, int index, String whenGone) {
        try (InputStream in = new FileInputStream(new File(task, "stat"))) {
            String stat = new String(in.readAllBytes(), ISO_8859_1);
            return stat.isEmpty()
                    ? whenGone
                    : stat.substring(stat.lastIndexOf(')') + 2).split(" ")[index];
        } catch (IOException gone) {
            return whenGone;
        }
    }
}
