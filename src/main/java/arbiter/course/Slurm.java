package arbiter.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arbiter.assignment.Assignment;
import arbiter.grading.score.Verdict;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Encoding;
import arbiter.io.Text;
import arbiter.submission.download.Download;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submission;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Grades a class on a Slurm cluster: an array job for the shares that are not done, and a merge that waits for it. */
public final class Slurm {
    private static final long FIRST_PAUSE_MILLIS = 2000;
    private static final long LONGEST_PAUSE_MILLIS = 60_000;
    private static final int MOST_FAILED_LOOKS = 20;

    /**
     * What the jobs are to run.
     *
     * @param grade the command that grades the class, without {@code --shard} and {@code --out}
     * @param merge the command that merges, without its folders
     */
    public record Jobs(int shares, List<String> sbatchOptions, List<String> grade, List<String> merge) {}

    private final Path out;
    private final Path work;
    private final Jobs jobs;
    private final PrintWriter log;

    public Slurm(Path out, Jobs jobs, PrintWriter log) {
        this.out = out.toAbsolutePath().normalize();
        this.work = this.out.resolve("shares");
        this.jobs = jobs;
        this.log = log;
    }

    /** Gives the merge's exit code, or 1 if a share or the merge did not finish. */
    public int run(Assignment assignment, Encoding encoding, Download download, BiConsumer<Integer, Integer> progress) {
        return new ResultsFolder(work).locked(() -> submitAndWait(assignment, encoding, download, progress));
    }

    private int submitAndWait(
            Assignment assignment, Encoding encoding, Download download, BiConsumer<Integer, Integer> progress) {
        Path queued = work.resolve("jobs.txt");
        Path verdict = work.resolve("merge.exit");
        if (Files.exists(queued)) {
            // The jobs of a run that was interrupted here may still be at work.
            await(Text.read(queued).lines().toList(), download, progress);
        }
        FileUtils.deleteQuietly(verdict.toFile());
        List<Integer> missing = missing(assignment, encoding, download);
        List<String> ids = new ArrayList<>();
        if (!missing.isEmpty()) {
            missing.forEach(index ->
                    FileUtils.deleteQuietly(folder(index).resolve(Manifest.FILE).toFile()));
            String shard = " --shard \"$SLURM_ARRAY_TASK_ID/" + jobs.shares() + "\" --out "
                    + Text.shellWord(work.toString()) + "/\"$SLURM_ARRAY_TASK_ID\"";
            ids.add(submit(
                    "grade",
                    "exec " + words(jobs.grade()) + shard,
                    "--array=" + list(missing),
                    "--output=share-%a.log"));
            log.println("Job " + number(ids.get(0)) + " grades " + Text.count(missing.size(), "share") + " of "
                    + jobs.shares() + ": " + list(missing));
        }
        List<String> merge = new ArrayList<>(jobs.merge());
        IntStream.rangeClosed(1, jobs.shares())
                .forEach(index -> merge.add(folder(index).toString()));
        merge.addAll(List.of("--out", out.toString()));
        ids.add(submit(
                "merge",
                words(merge) + "\necho $? > merge.exit",
                "--dependency=" + (ids.isEmpty() ? "" : "afterany:" + number(ids.get(0))),
                "--output=merge.log"));
        Disk.write(queued, String.join("\n", ids));
        await(ids, download, progress);
        if (Files.exists(verdict)) {
            log.print(Text.printable(Text.read(work.resolve("merge.log"))));
        }
        List<Integer> undone = missing(assignment, encoding, download);
        if (!undone.isEmpty() || !Files.exists(verdict)) {
            log.println("Not finished: " + (undone.isEmpty() ? "the merge" : "share " + list(undone))
                    + ". The logs are in " + work + ". Run the same command again to redo only that.");
            return 1;
        }
        return Integer.parseInt(Text.read(verdict).strip());
    }

    private Path folder(int index) {
        return work.resolve(String.valueOf(index));
    }

    private static String list(List<Integer> indexes) {
        return indexes.stream().map(String::valueOf).collect(joining(","));
    }

    private static String words(List<String> command) {
        return command.stream().map(Text::shellWord).collect(joining(" "));
    }

    private List<Integer> missing(Assignment assignment, Encoding encoding, Download download) {
        String print = assignment.fingerprint();
        String roll = Manifest.roll(download);
        return IntStream.rangeClosed(1, jobs.shares())
                .filter(index -> {
                    Share share = new Share(index, jobs.shares());
                    ResultsFolder results = new ResultsFolder(folder(index));
                    List<Submission> its = share.of(download);
                    boolean finished = Manifest.in(folder(index))
                            .filter(run -> run.share().equals(share)
                                    && run.assignment().equals(print)
                                    && run.roll().equals(roll)
                                    && PulledCourse.in(folder(index)).equals(download.pulled()))
                            .filter(run -> run.submissions()
                                    .equals(its.stream().map(Submission::by).toList()))
                            .isPresent();
                    return !finished
                            || !its.stream()
                                    .allMatch(one -> results.stored(one.id())
                                            .filter(result -> result.verdict() != Verdict.GRADER_ERROR
                                                    && result.fingerprint().equals(one.fingerprint(print, encoding)))
                                            .isPresent());
                })
                .boxed()
                .toList();
    }

    private String submit(String name, String script, String... own) {
        Path file = work.resolve(name + ".sh");
        Disk.write(file, "#!/bin/sh\n" + script + "\n");
        List<String> command = new ArrayList<>(List.of("sbatch", "--job-name=arbiter-" + name));
        command.addAll(jobs.sbatchOptions());
        Stream.of(own).filter(option -> !option.endsWith("=")).forEach(command::add);
        command.addAll(List.of("--parsable", "--chdir=" + work, file.toString()));
        List<String> answer = call(command).lines().toList();
        return answer.get(answer.size() - 1).strip();
    }

    /** sbatch gives a job's number, and after a semicolon its cluster, if one was chosen. */
    private static String number(String job) {
        return StringUtils.substringBefore(job, ";");
    }

    private static boolean isQueued(String job) {
        List<String> command = new ArrayList<>(List.of("squeue", "--noheader", "--me", "--all", "--format=%F"));
        if (job.contains(";")) {
            command.add("--clusters=" + StringUtils.substringAfter(job, ";"));
        }
        return call(command).lines().map(String::strip).anyMatch(number(job)::equals);
    }

    private void await(List<String> ids, Download download, BiConsumer<Integer, Integer> progress) {
        int total = download.submissions().size();
        int shown = -1;
        int failed = 0;
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(pause * 5 / 4, LONGEST_PAUSE_MILLIS)) {
            try {
                if (ids.stream().noneMatch(Slurm::isQueued)) {
                    return;
                }
                failed = 0;
            } catch (BadInput busy) {
                if (++failed == MOST_FAILED_LOOKS) {
                    throw new BadInput(
                            busy.getMessage()
                                    + "\nThe jobs may still be running. Run the same command again to wait for them.",
                            busy);
                }
            }
            int done = Math.min(
                    total,
                    IntStream.rangeClosed(1, jobs.shares())
                            .map(index -> new ResultsFolder(folder(index)).ids().size())
                            .sum());
            if (done != shown) {
                progress.accept(done, total);
                shown = done;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
    }

    private static String call(List<String> command) {
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            // sbatch stores its environment, and hands it to every node.
            builder.environment().remove(PulledCourse.TOKEN_VARIABLE);
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new BadInput(command.get(0) + " failed: " + output.strip());
            }
            return output;
        } catch (IOException e) {
            throw new BadInput(command.get(0) + " cannot be run. Use --slurm on a cluster's login node.", e);
        }
    }
}
