package arbiter.submission.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The files of a submission, unpacked, without whatever is the reference's. Its jars are copied into the layout. */
final class HandedIn {
    record Jar(Item item, Path copy, ClassIndex index) {}

    private final List<Item> files = new ArrayList<>();
    private final List<Jar> jars = new ArrayList<>();
    private boolean bundlesReference;

    HandedIn(List<Item> items, Intake.Wanted wanted, Unpacker unpacker, Layout layout, Remarks remarks)
            throws NotGradable, IOException {
        List<Item> all = unpacker.flatten(items);
        unpacker.unreadable().forEach(remarks::leftOut);
        Copies copies = new Copies(all.stream().map(Item::name).toList());
        for (Item file : all.stream()
                .sorted(Comparator.comparing(copies::isBackup).thenComparing(Item.LATEST_FIRST))
                .toList()) {
            if (file.extension().equals("jar")) {
                addJar(file, wanted, layout, remarks);
            } else if (wanted.reference().isIn(file.file())) {
                bundlesReference = true;
            } else {
                files.add(file);
            }
        }
    }

    private void addJar(Item jar, Intake.Wanted wanted, Layout layout, Remarks remarks) throws IOException {
        Map<String, byte[]> entries;
        try {
            entries = ClassPath.files(jar.file(), name -> true);
        } catch (UncheckedIOException damaged) {
            remarks.leftOut(Unpacker.damaged(jar, damaged).reason());
            return;
        }
        boolean heldReference = entries.values().removeIf(wanted.reference()::isIn);
        bundlesReference |= heldReference;
        Path copy = heldReference ? layout.addJar(entries) : layout.addJar(jar.file());
        entries.keySet().removeIf(name -> !ClassPath.isOwnClass(name));
        files.add(jar);
        jars.add(new Jar(jar, copy, new ClassIndex(entries, wanted.type())));
    }

    List<Item> files() {
        return files;
    }

    List<Jar> jars() {
        return jars;
    }

    boolean bundlesReference() {
        return bundlesReference;
    }
}
