package arbiter.submission.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbiter.io.Disk;
import arbiter.io.Text;
import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.MergeCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A correct program earns 10, and a faulty one 8. */
class ClonesTest {
    @TempDir
    Path folder;

    private Git clone(String name) throws GitAPIException {
        return Git.init()
                .setDirectory(folder.resolve("class").resolve(name).toFile())
                .setInitialBranch("main")
                .call();
    }

    private static RevCommit commit(Git git, String time, Edit... edits) throws GitAPIException {
        Fixtures.folder(git.getRepository().getWorkTree().toPath(), Fixtures.sources("src/", edits));
        git.add().addFilepattern(".").call();
        PersonIdent author = new PersonIdent("A", "a@example.invalid", Instant.parse(time), ZoneOffset.UTC);
        return git.commit()
                .setMessage(time)
                .setAllowEmpty(true)
                .setSign(false)
                .setAuthor(author)
                .setCommitter(author)
                .call();
    }

    private Run grade(Object... options) {
        Path roster = Fixtures.file(
                folder.resolve("roster.csv"),
                "identifier,github_username,name\n1,li,Al Li\n2,bo-li,Bo Li\n3,cy,Cy Ito\n".getBytes(UTF_8));
        return Run.grader(Stream.concat(
                        Stream.of(
                                "grade",
                                folder.resolve("class"),
                                "--rubric",
                                Fixtures.smallRubric(folder, ""),
                                "--out",
                                folder.resolve("out"),
                                "--roster",
                                roster),
                        Stream.of(options))
                .toArray());
    }

    private Map<String, String> scores() {
        return Fixtures.column(folder.resolve("out/students.csv"), "score");
    }

    @Test
    void eachCloneIsItsStudentsAndIsGradedAsItsMainLineStoodAtTheDeadline() throws Exception {
        RevCommit inTime;
        try (Git al = clone("cs1-xiangqi-li");
                Git bo = clone("cs1-xiangqi-bo-li");
                Git cy = clone("cs1-xiangqi-cy")) {
            inTime = commit(al, "2031-03-14T15:59:30Z", Fixtures.NO_LEG);
            commit(al, "2031-03-14T16:00:00Z");

            // Bo mended it in time on a branch, and merged that too late.
            commit(bo, "2031-03-10T00:00:00Z", Fixtures.NO_LEG);
            bo.checkout().setCreateBranch(true).setName("mend").call();
            RevCommit mended = commit(bo, "2031-03-12T00:00:00Z");
            bo.checkout().setName("main").call();
            bo.merge()
                    .include(mended)
                    .setFastForward(MergeCommand.FastForwardMode.NO_FF)
                    .setCommit(false)
                    .call();
            commit(bo, "2031-03-20T00:00:00Z");

            commit(cy, "2031-03-20T00:00:00Z");
        }
        Disk.write(folder.resolve("class/cs1-xiangqi-li/.git/config"), "[core\nno configuration at all");

        assertThat(grade("--at", "2031-03-14 23:59 +08:00").expect(0).out())
                .contains("cs1-xiangqi-cy: not graded, since it has no commit at or before");
        assertThat(scores()).isEqualTo(Map.of("1", "8", "2", "8", "3", ""));
        assertThat(Fixtures.json(folder.resolve("out/results/cs1-xiangqi-li.json"))
                        .get("commit")
                        .asText())
                .isEqualTo(inTime.name());
        assertThat(Text.read(folder.resolve("out/feedback/cs1-xiangqi-li.html")))
                .contains(inTime.name(), "can forge");

        grade().expect(0);
        assertThat(scores()).isEqualTo(Map.of("1", "10", "2", "10", "3", "10"));
        assertThat(grade("--at", "2031-03-14").expect(2).err()).contains("with its offset");
    }

    @Test
    void aCloneCannotBorrowTheObjectsOfAClassmates() throws Exception {
        RevCommit borrowed;
        try (Git al = clone("hw-li");
                Git cy = clone("hw-cy")) {
            borrowed = commit(al, "2031-03-01T00:00:00Z");
            Path git = cy.getRepository().getDirectory().toPath();
            Disk.write(git.resolve("objects/info/alternates"), folder.resolve("class/hw-li/.git/objects") + "\n");
            Disk.write(git.resolve("refs/heads/main"), borrowed.name() + "\n");
        }

        assertThat(grade("--at", "2031-03-14 23:59 +08:00").expect(0).out()).contains("hw-cy: not graded");
        assertThat(scores()).isEqualTo(Map.of("1", "10", "2", "", "3", ""));
    }
}
