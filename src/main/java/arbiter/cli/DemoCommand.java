package arbiter.cli;

import arbiter.assignment.GameType;
import arbiter.assignment.Reference;
import arbiter.course.ClassRun;
import arbiter.course.Share;
import arbiter.grading.Grader;
import arbiter.io.Scratch;
import arbiter.publish.demo.ExampleClass;
import arbiter.submission.download.Download;
import arbiter.submission.intake.Unpacker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Grades a built-in example class: one correct program, and several with typical mistakes.",
        footer = {"", "Example:", "  ./grader demo --assignment chess --out chess-results"})
final class DemoCommand extends ClassCommand {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The results folder (default: ${DEFAULT-VALUE}). The programs go in its class/.")
    Path folder = Path.of("demo-results");

    @Override
    public Integer call() {
        Grader grader = grader(false, UnaryOperator.identity());
        Reference reference = grader.assignment().reference();
        Path programs = folder.resolve("class");
        ExampleClass example =
                new ExampleClass(reference instanceof Reference.PlainClasses ? "chess-pieces" : reference.name());
        example.write(programs);
        try (Scratch store = new Scratch()) {
            Download all = Download.read(
                    List.of(programs),
                    Unpacker.forClass(store.path(), encoding()),
                    new Download.Reading(Optional.empty(), Optional.empty(), GameType.of(reference)),
                    folder);
            Download download = new Download(
                    all.submissions().stream()
                            .filter(one -> example.students().containsKey(one.id()))
                            .toList(),
                    List.of(),
                    Optional.empty());
            ClassRun.Settings settings = new ClassRun.Settings(
                    source(), Share.WHOLE, Runtime.getRuntime().availableProcessors(), false, false, true, outputs());
            return summarise(
                    grader.assignment(), new ClassRun(grader, folder, settings).run(download, progress()), folder);
        }
    }
}
