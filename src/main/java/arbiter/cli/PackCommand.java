package arbiter.cli;

import arbiter.io.Archives;
import arbiter.io.Disk;
import arbiter.io.Language;
import arbiter.io.Text;
import arbiter.publish.kit.HandIn;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "Zips a student's own files from a kit, to hand in.",
        footer = {"", "Example:", "  ./grader pack my-kit"})
final class PackCommand extends ArbiterCommand {
    @Parameters(paramLabel = "KIT", description = "The kit's folder, where handin.zip is written.")
    Path kit;

    @Override
    public Integer call() {
        Map<String, byte[]> own = HandIn.ownFiles(existing(kit));
        Disk.write(kit.resolve("handin.zip"), Archives.zip(own));
        own.keySet().forEach(name -> out().println("  " + Text.printable(name)));
        out().println(ownLanguage().say("next.packed"));
        return Main.OK;
    }

    @Override
    Language ownLanguage() {
        return Objects.requireNonNullElseGet(language, Language::ofSystem);
    }
}
