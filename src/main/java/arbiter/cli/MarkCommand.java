package arbiter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbiter.assignment.Assignment;
import arbiter.assignment.StarterFiles;
import arbiter.course.GradedClass;
import arbiter.course.Manifest;
import arbiter.course.marking.MarkingServer;
import arbiter.grading.Grader;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Serves the marking page for a results folder, on this machine only, until it is stopped.",
            "The sheets and language are those of the run that wrote the folder, unless you give others."
        },
        footer = {"", "Example:", "  ./grader mark results"})
final class MarkCommand extends ClassCommand {
    @Parameters(paramLabel = "DIR", description = "The results folder.")
    Path folder;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: any free one).")
    int port;

    @Option(
            names = "--samples",
            paramLabel = "DIR",
            description = "Files to load into students' programs, beside the kit's samples.")
    @Nullable
    Path samples;

    @Option(
            names = "--join",
            paramLabel = "DIR",
            description = "Take in the marks from a copy of the results, and end. May be repeated.")
    List<Path> copies = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > 65_535) {
            throw new ParameterException(spec.commandLine(), "--port must be from 1 to 65535.");
        }
        GradedClass graded = open(folder);
        if (!copies.isEmpty()) {
            copies.forEach(copy -> Manifest.finished(existing(copy)));
            copies.forEach(copy -> out().println(
                            Text.printable(copy + ": " + graded.journal().join(copy)
                                    + " new entries from the page. Give its marks form to grade with --marks.")));
            return graded.published(outcome -> summarise(graded.assignment(), outcome, folder));
        }
        graded.records();
        graded.submitters().stream().limit(1).forEach(graded::stored);
        MarkingServer server = new MarkingServer(
                graded,
                new Grader(graded.assignment(), Sandbox.best(), graded.outputs().encoding()),
                samples(graded.assignment()),
                port);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        out().println("Open " + server.address() + "\nEvery entry is saved as it is made. Stop with Ctrl+C.");
        out().flush();
        Thread.currentThread().join();
        return Main.OK;
    }

    private Map<String, byte[]> samples(Assignment assignment) {
        Map<String, byte[]> files = new TreeMap<>();
        assignment
                .reference()
                .rules()
                .map(StarterFiles::samples)
                .orElse(Map.of())
                .forEach((name, text) -> files.put(FilenameUtils.getName(name), text.getBytes(UTF_8)));
        if (samples != null) {
            Disk.files(existing(samples)).forEach((name, file) -> files.put(name.replace('/', '-'), Text.bytes(file)));
        }
        if (files.values().stream()
                        .mapToLong(bytes -> Math.max(bytes.length, 4096))
                        .sum()
                > 3 << 20) {
            throw new BadInput("The samples may take 3 MB, in at most 700 files.");
        }
        return files;
    }
}
