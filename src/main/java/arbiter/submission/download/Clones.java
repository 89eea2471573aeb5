package arbiter.submission.download;

import arbiter.io.DateTimes;
import arbiter.io.Disk;
import arbiter.io.Scratch;
import arbiter.submission.intake.Item;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/** Takes a student's files out of a git repository, as they were at one time. */
final class Clones {
    /** All that is read of a repository, so that its configuration, hooks and links to other repositories are never seen. */
    private static final Pattern HISTORY = Pattern.compile("HEAD|packed-refs|shallow|refs/.*|objects/(?!info/).*");

    private static final int MOST_FILES = 50_000;
    private static final long MOST_BYTES = 1L << 30;

    static {
        // JGit would otherwise time the disk, run git to find its settings, and write a file of its own.
        FS.FileStoreAttributes.setBackground(true);
        SystemReader.setInstance(new SystemReader.Delegate(SystemReader.getInstance()) {
            @Override
            public FileBasedConfig openUserConfig(Config parent, FS fs) {
                return new NoSettings(parent, fs);
            }

            @Override
            public FileBasedConfig openSystemConfig(Config parent, FS fs) {
                return new NoSettings(parent, fs);
            }

            @Override
            public FileBasedConfig openJGitConfig(Config parent, FS fs) {
                return new NoSettings(parent, fs);
            }
        });
    }

    private static final class NoSettings extends FileBasedConfig {
        NoSettings(Config parent, FS fs) {
            super(parent, null, fs);
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }
    }

    private Clones() {}

    /**
     * The last commit of the main line at or before a time. A side branch's commits count from when they were merged.
     *
     * @param store where to put its files
     * @throws IOException with the reason, if there is none or it cannot be read
     */
    static Submission at(Path clone, Instant time, Path store) throws IOException {
        try (Scratch copy = new Scratch()) {
            Disk.files(clone.resolve(".git")).forEach((name, file) -> {
                if (HISTORY.matcher(name).matches()) {
                    Disk.write(copy.path().resolve(name), Disk.bytes(file));
                }
            });
            try (Repository history = new FileRepositoryBuilder()
                            .setGitDir(copy.path().toFile())
                            .setBare()
                            .build();
                    RevWalk commits = new RevWalk(history)) {
                RevCommit commit = lastBefore(history, commits, time);
                String id = Disk.name(clone);
                return new Submission(
                        new Submitter(id, "", Platform.GIT, id, "", false, commit.name()),
                        files(history, commit, id, store));
            }
        }
    }

    private static RevCommit lastBefore(Repository history, RevWalk commits, Instant time) throws IOException {
        ObjectId next = history.resolve(Constants.HEAD);
        while (next != null) {
            RevCommit commit = commits.parseCommit(next);
            if (!commit.getCommitterIdent().getWhenAsInstant().isAfter(DateTimes.endOf(time))) {
                return commit;
            }
            next = commit.getParentCount() == 0 ? null : commit.getParent(0);
        }
        throw new IOException("it has no commit at or before that time");
    }

    private static List<Item> files(Repository history, RevCommit commit, String id, Path store) throws IOException {
        List<Item> files = new ArrayList<>();
        long bytes = 0;
        try (TreeWalk tree = new TreeWalk(history)) {
            tree.addTree(commit.getTree());
            tree.setRecursive(true);
            for (int entries = 1; tree.next(); entries++) {
                // Links and submodules lead outside the repository.
                boolean plain = (tree.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
                bytes += plain ? tree.getObjectReader().getObjectSize(tree.getObjectId(0), Constants.OBJ_BLOB) : 0;
                if (entries > MOST_FILES || bytes > MOST_BYTES) {
                    throw new IOException("its commit holds more than " + MOST_FILES + " files or 1 GB");
                }
                if (plain) {
                    Item file = new Item(id + "/" + tree.getPathString(), Files.createTempFile(store, "", ""));
                    try (OutputStream out = Files.newOutputStream(file.file())) {
                        history.open(tree.getObjectId(0)).copyTo(out);
                    }
                    files.add(file);
                }
            }
        }
        return files;
    }
}
