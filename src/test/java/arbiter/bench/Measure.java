package arbiter.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.io.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one command cost. Linux only.
 *
 * @param cpu in seconds, with all its descendants
 * @param peakMegabytes of the process itself
 */
record Measure(double wall, double cpu, long peakMegabytes) {
    static Measure of(List<String> command) {
        return of(List.of(command), 1);
    }

    /** Runs the commands, so many at a time. Exit code 1 only means that some case failed. */
    static Measure of(List<List<String>> commands, int jobs) {
        double cpuBefore = childCpu();
        long start = System.nanoTime();
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        List<CompletableFuture<Long>> peaks = commands.stream()
                .map(command -> CompletableFuture.supplyAsync(() -> run(command), pool))
                .toList();
        pool.shutdown();
        long peak = peaks.stream().mapToLong(CompletableFuture::join).max().orElse(0);
        return new Measure((System.nanoTime() - start) / 1e9, childCpu() - cpuBefore, peak);
    }

    private static long run(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            long peak = 0;
            while (!process.waitFor(250, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, peakOf(process));
            }
            if (process.exitValue() > 1) {
                throw new IllegalStateException(command + " exited with " + process.exitValue());
            }
            return peak;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static long peakOf(Process process) {
        try {
            Matcher line = Pattern.compile("VmHWM:\\s+(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return line.find() ? Long.parseLong(line.group(1)) / 1024 : 0;
        } catch (IOException gone) {
            return 0;
        }
    }

    private static double childCpu() {
        String[] stat = new String(Disk.bytes(Path.of("/proc/self/stat")), UTF_8)
                .replaceFirst(".*\\) ", "")
                .split(" ");
        return (Long.parseLong(stat[13]) + Long.parseLong(stat[14])) / 100.0;
    }
}
