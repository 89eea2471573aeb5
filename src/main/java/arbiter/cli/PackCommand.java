package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.assignment.yaml.Rubrics;
import arbiter.io.Archives;
import arbiter.io.Bundle;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Scratch;
import arbiter.io.Text;
import arbiter.publish.kit.CompilerErrors;
import arbiter.publish.kit.HandIn;
import arbiter.submission.intake.Intake;
import arbiter.submission.intake.Item;
import arbiter.submission.intake.NotGradable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.tools.ToolProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Zips a student's own files from a kit, to hand in, and says if they do not compile.",
        footer = {"", "Example:", "  ./grader pack my-kit"})
final class PackCommand extends ArbiterCommand {
    @Parameters(paramLabel = "KIT", description = "The kit's folder, where handin.zip is written.")
    Path kit;

    @Override
    public Integer call() throws IOException {
        Map<String, byte[]> own = HandIn.ownFiles(existing(kit));
        Disk.write(kit.resolve("handin.zip"), Archives.zip(own));
        own.keySet().forEach(name -> out().println("  " + Text.printable(name)));
        List<String> faults = ToolProvider.getSystemJavaCompiler() == null ? List.of() : faults();
        faults.forEach(fault -> out().println("\n" + Text.printable(fault)));
        out().println(
                        faults.isEmpty()
                                ? ownLanguage().say("next.packed")
                                : "\n" + ownLanguage().say("next.packedBroken"));
        return Main.OK;
    }

    /** The compiler's errors, or else what would keep the code from being graded. */
    private List<String> faults() throws IOException {
        Path kitsRubric = kit.resolve("assignment/rubric.yaml");
        Assignment assignment =
                name == null && rubric == null && Files.exists(kitsRubric) ? Rubrics.load(kitsRubric) : load();
        List<String> errors = CompilerErrors.of(kit, assignment.toolchain(), encoding(), ownLanguage());
        if (!errors.isEmpty()) {
            return errors;
        }
        try (Scratch home = new Scratch()) {
            Intake.prepare(
                    List.of(Item.of(kit.resolve("handin.zip"))),
                    Intake.Wanted.of(assignment, Bundle.location(), encoding()),
                    home.path());
            return List.of();
        } catch (NotGradable unusable) {
            return List.of(ownLanguage().say(unusable.reason()));
        }
    }

    @Override
    Language ownLanguage() {
        return Objects.requireNonNullElseGet(language, Language::ofSystem);
    }
}
