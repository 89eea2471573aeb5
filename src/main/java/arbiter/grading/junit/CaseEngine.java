package arbiter.grading.junit;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.ClasspathRootSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.FileSelector;
import org.junit.platform.engine.discovery.PackageSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/**
 * A test engine whose containers are an assignment's tasks and whose tests are its cases. It finds classes marked
 * {@link GradedCases}, by name, package or class path; a rubric, as a file; and any part of either, by its unique id.
 */
public final class CaseEngine implements TestEngine {
    private static final String GIVEN = "assignment";

    private final Optional<CaseSuite> given;

    /** Called by the platform, which finds this class as a service. */
    public CaseEngine() {
        given = Optional.empty();
    }

    /** An engine for one suite, which {@link #givenSuite} selects. */
    CaseEngine(CaseSuite suite) {
        given = Optional.of(suite);
    }

    @Override
    public String getId() {
        return "arbiter";
    }

    DiscoverySelector givenSuite() {
        return DiscoverySelectors.selectUniqueId(UniqueId.forEngine(getId()).append(GIVEN, "cases"));
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
        EngineDescriptor root = new EngineDescriptor(
                id,
                given.map(suite -> suite.assignment().title())
                        .filter(title -> !title.isBlank())
                        .orElse("Arbiter"));
        Stream.of(
                        classes(request).map(type -> id.append("class", type.getName())),
                        request.getSelectorsByType(FileSelector.class).stream()
                                .filter(file -> file.getRawPath().matches("(?i).*rubric[^/\\\\]*\\.ya?ml"))
                                .map(file -> id.append("rubric", file.getRawPath())),
                        request.getSelectorsByType(UniqueIdSelector.class).stream()
                                .map(UniqueIdSelector::getUniqueId)
                                .filter(part -> part.hasPrefix(id) && !part.equals(id)))
                .flatMap(Function.identity())
                .collect(Collectors.groupingBy(
                        wanted -> wanted.getSegments().get(1), LinkedHashMap::new, Collectors.toList()))
                .forEach((top, wanted) ->
                        root.addChild(SuiteDescriptor.of(id.append(top), suite(top, request), wanted)));
        return root;
    }

    private static Stream<Class<?>> classes(EngineDiscoveryRequest request) {
        Predicate<Class<?>> marked = type -> type.isAnnotationPresent(GradedCases.class);
        Predicate<String> named = org.junit.platform.engine.Filter.composeFilters(
                        request.getFiltersByType(ClassNameFilter.class))
                .toPredicate();
        return Stream.of(
                        request.getSelectorsByType(ClassSelector.class).stream()
                                .<Class<?>>map(ClassSelector::getJavaClass)
                                .filter(marked),
                        request.getSelectorsByType(PackageSelector.class).stream()
                                .flatMap(place -> ReflectionSupport.streamAllClassesInPackage(
                                        place.getPackageName(), marked, named)),
                        request.getSelectorsByType(ClasspathRootSelector.class).stream()
                                .flatMap(place -> ReflectionSupport.streamAllClassesInClasspathRoot(
                                        place.getClasspathRoot(), marked, named)))
                .flatMap(Function.identity());
    }

    private CaseSuite suite(UniqueId.Segment top, EngineDiscoveryRequest request) {
        if (top.getType().equals(GIVEN)) {
            return given.orElseThrow();
        }
        ConfigurationParameters settings = request.getConfigurationParameters();
        Optional<Class<?>> marked = Optional.of(top)
                .filter(any -> top.getType().equals("class"))
                .map(any -> DiscoverySelectors.selectClass(top.getValue()).getJavaClass());
        Optional<GradedCases> marks = marked.map(type -> type.getAnnotation(GradedCases.class));
        return new LocalSuite(
                Path.of(marks.map(GradedCases::rubric).orElse(top.getValue())),
                Path.of(settings.get("arbiter.project")
                        .or(() -> marks.map(GradedCases::project))
                        .orElse(".")),
                settings.get("case").or(() -> marks.map(GradedCases::only)).orElse(""));
    }

    @Override
    public void execute(ExecutionRequest request) {
        EngineExecutionListener events = request.getEngineExecutionListener();
        TestDescriptor root = request.getRootTestDescriptor();
        events.executionStarted(root);
        root.getChildren().forEach(suite -> new SuiteExecution((SuiteDescriptor) suite, events).run());
        events.executionFinished(root, TestExecutionResult.successful());
    }
}
