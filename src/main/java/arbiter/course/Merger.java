package arbiter.course;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Assignment;
import arbiter.course.marks.Journal;
import arbiter.grading.score.Result;
import arbiter.grading.score.Verdict;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.submission.download.PulledCourse;
import arbiter.submission.download.Submitter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Joins the shares of a class into what one run would have written. */
public final class Merger {
    private Merger() {}

    /** @throws BadInput naming each share that is missing, repeated, unfinished, or of another assignment or class */
    public static ClassOutcome merge(Assignment assignment, List<Path> shares, Path out, OutputOptions outputs) {
        Map<Path, Manifest> manifests = check(assignment, shares);
        Map<String, Path> homes = new HashMap<>();
        manifests.forEach((share, manifest) -> manifest.submissions().forEach(one -> homes.put(one.id(), share)));
        List<Submitter> submitters = manifests.values().stream()
                .flatMap(manifest -> manifest.submissions().stream())
                .sorted(Comparator.comparing(Submitter::id))
                .toList();
        ResultsFolder folder = new ResultsFolder(out);
        Journal journal = new Journal(out);
        shares.forEach(journal::join);
        Publisher publisher = new Publisher(assignment, folder, submitters, PulledCourse.in(shares.get(0)), outputs);
        return folder.locked(() -> {
            publisher.begin(Share.WHOLE);
            for (Submitter one : submitters) {
                Path home = requireNonNull(homes.get(one.id()));
                ResultsFolder share = new ResultsFolder(home);
                Result result = share.stored(one.id())
                        .orElseThrow(() -> new BadInput(
                                share.result(one.id()) + " is missing or damaged. Grade that share again."));
                for (Path own : List.of(share.work(one.id()), share.screens(one.id()))) {
                    if (Files.isDirectory(own)) {
                        Disk.files(own).forEach((name, file) -> {
                            // What was marked here is this folder's own knowledge.
                            if (!name.equals(MarkedWork.FILE)) {
                                Disk.write(out.resolve(home.relativize(own)).resolve(name), Disk.bytes(file));
                            }
                        });
                    }
                }
                String kept = requireNonNull(manifests.get(home)).kept().get(one.id());
                Optional<Result> earlier = folder.stored(one.id());
                if (result.verdict() == Verdict.GRADER_ERROR
                        && earlier.filter(old -> old.verdict() != Verdict.GRADER_ERROR)
                                .isPresent()) {
                    publisher.keep(
                            one,
                            earlier.orElseThrow(),
                            result.examination().reason().english());
                } else if (kept != null) {
                    publisher.keep(one, result, kept);
                } else {
                    publisher.publish(one, result.examination(), result.fingerprint(), earlier);
                }
                Path xml = home.resolve("junit").resolve(one.id());
                if (Files.isDirectory(xml)) {
                    Disk.copyTree(xml, out.resolve("junit").resolve(one.id()));
                }
            }
            Manifest first = manifests.values().iterator().next();
            return publisher.finish(
                    Share.WHOLE, first.source(), first.roll(), first.unplaced(), OptionalInt.of(submitters.size()));
        });
    }

    private static Map<Path, Manifest> check(Assignment assignment, List<Path> shares) {
        List<String> problems = new ArrayList<>();
        Map<Path, Manifest> manifests = new LinkedHashMap<>();
        Map<Integer, Path> seen = new HashMap<>();
        String print = assignment.fingerprint();
        for (Path share : shares) {
            Manifest manifest = Manifest.in(share).orElse(null);
            if (manifest == null) {
                problems.add(share + " holds no finished run (there is no " + Manifest.FILE + ")");
                continue;
            }
            Manifest first = manifests.values().stream().findFirst().orElse(manifest);
            Path twin = seen.putIfAbsent(manifest.share().index(), share);
            String name = "share " + manifest.share() + " in " + share;
            if (!manifest.assignment().equals(print)) {
                problems.add(
                        name + " was graded with a different assignment (" + manifest.source() + ", as it then was)");
            } else if (manifest.share().count() != first.share().count()
                    || !manifest.roll().equals(first.roll())) {
                problems.add(name + " is from another class, or another split of it, than share " + first.share());
            } else if (!PulledCourse.in(share).equals(PulledCourse.in(shares.get(0)))
                    && manifests.containsKey(shares.get(0))) {
                problems.add(name + " is from another pull than share " + first.share());
            } else if (twin != null) {
                problems.add(name + " is repeated; it is also in " + twin);
            }
            manifests.put(share, manifest);
        }
        int count = manifests.values().stream()
                .mapToInt(manifest -> manifest.share().count())
                .findFirst()
                .orElse(0);
        IntStream.rangeClosed(1, count)
                .filter(index -> !seen.containsKey(index))
                .forEach(index -> problems.add("share " + index + "/" + count + " is missing"));
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
        return manifests;
    }
}
