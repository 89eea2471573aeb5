package arbiter.cli;

import arbiter.assignment.Assignment;
import arbiter.course.Manifest;
import arbiter.course.Merger;
import arbiter.games.Games;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Joins the shares of a class into what one run would have written.",
        footer = {"", "Example:", "  ./grader merge share-1 share-2 --out results"})
final class MergeCommand extends ClassCommand {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = "The results folders of grade --shard.")
    List<Path> shares = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The results folder.")
    Path folder;

    @Override
    public Integer call() {
        assume(shares.stream()
                .flatMap(share -> Manifest.in(share).stream())
                .map(Manifest::source)
                .findFirst()
                .orElse(Games.DEFAULT));
        Assignment assignment = assignment();
        return summarise(assignment, Merger.merge(assignment, shares, folder, outputs()), folder);
    }
}
