package arbiter.grading.junit;

import arbiter.assignment.Task;
import arbiter.io.Language;
import java.util.List;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** One suite in the tree of tests, above its tasks and their cases. */
final class SuiteDescriptor extends AbstractTestDescriptor {
    /** A task or a case. Reports name it by its id. */
    private static final class Part extends AbstractTestDescriptor {
        private final Type type;

        Part(UniqueId id, Type type, String title) {
            super(id, title.isBlank() ? id.getLastSegment().getValue() : title);
            this.type = type;
        }

        @Override
        public Type getType() {
            return type;
        }

        @Override
        public String getLegacyReportingName() {
            return getUniqueId().getLastSegment().getValue();
        }
    }

    private final CaseSuite suite;

    private SuiteDescriptor(UniqueId id, CaseSuite suite) {
        super(
                id,
                id.getLastSegment().getValue(),
                id.getLastSegment().getType().equals("class")
                        ? ClassSource.from(id.getLastSegment().getValue())
                        : null);
        this.suite = suite;
    }

    /** @param wanted the ids of the cases, the tasks or the whole suite to hold */
    static SuiteDescriptor of(UniqueId id, CaseSuite suite, List<UniqueId> wanted) {
        SuiteDescriptor whole = new SuiteDescriptor(id, suite);
        Language language = suite instanceof LocalSuite ? Language.ofSystem() : Language.EN;
        for (Task task : suite.assignment().leaves().toList()) {
            Part container = new Part(id.append("task", task.id()), Type.CONTAINER, language.title(task.title()));
            task.cases().stream()
                    .map(one -> new Part(
                            container.getUniqueId().append("case", one.id()),
                            Type.TEST,
                            (suite instanceof LocalSuite ? one.id() + ": " : "") + language.title(one.title())))
                    .filter(test -> wanted.stream().anyMatch(test.getUniqueId()::hasPrefix))
                    .forEach(container::addChild);
            whole.addChild(container);
        }
        return whole;
    }

    CaseSuite suite() {
        return suite;
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }
}
