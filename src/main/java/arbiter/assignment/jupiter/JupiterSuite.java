package arbiter.assignment.jupiter;

import arbiter.api.Game;
import arbiter.assignment.TestSuite;
import arbiter.io.BadInput;
import arbiter.io.Disk;
import arbiter.io.Fingerprint;
import arbiter.submission.intake.SourceFile;
import arbiter.submission.intake.TrustedSources;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A folder of test sources, compiled once and run for each submission. */
public final class JupiterSuite implements TestSuite {
    /** A test method. One with the tag {@code hidden} is a hidden case. */
    public record Method(String id, String title, boolean hidden, String uniqueId) {}

    private final List<SourceFile> sources;
    private final ClassLoader loader;
    private final List<String> classNames;

    private JupiterSuite(List<SourceFile> sources, ClassLoader loader, List<String> classNames) {
        this.sources = sources;
        this.loader = loader;
        this.classNames = classNames;
    }

    /**
     * @param reference the class path of an instructor's own reference, which the tests may use
     * @throws BadInput if the sources do not compile
     */
    public static JupiterSuite compile(Path place, List<Path> reference) {
        TrustedSources compiled = TrustedSources.compile(place, reference, "the tests");
        List<String> names = Disk.files(compiled.classes()).keySet().stream()
                .filter(name -> name.endsWith(".class") && !name.contains("$"))
                .map(name -> FilenameUtils.removeExtension(name).replace('/', '.'))
                .toList();
        try {
            URL[] classPath = FileUtils.toURLs(Stream.concat(Stream.of(compiled.classes()), reference.stream())
                    .map(Path::toFile)
                    .toArray(File[]::new));
            return new JupiterSuite(
                    compiled.sources(), new URLClassLoader(classPath, Game.class.getClassLoader()), names);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Map<String, String> sources(boolean withHidden) {
        List<Method> methods = methods();
        List<SourceFile> kept = sources.stream()
                .filter(source ->
                        withHidden || methods.stream().noneMatch(test -> test.hidden() && declares(source, test)))
                .toList();
        return kept.stream().anyMatch(source -> methods.stream().anyMatch(test -> declares(source, test)))
                ? kept.stream().collect(Collectors.toMap(source -> source.item().name(), SourceFile::text))
                : Map.of();
    }

    private static boolean declares(SourceFile source, Method test) {
        return Pattern.compile("\\bclass\\s+" + Pattern.quote(test.id().split("\\.")[0]) + "\\b")
                .matcher(source.text())
                .find();
    }

    @Override
    public String fingerprint() {
        Fingerprint print = new Fingerprint();
        sources.forEach(source -> print.add(source.text()));
        return print.finish();
    }

    public List<Method> methods() {
        TestPlan plan = withLoader(launcher -> launcher.discover(request(classNames.stream()
                .map(name -> DiscoverySelectors.selectClass(loader, name))
                .toList())));
        List<Method> methods = new ArrayList<>();
        for (TestIdentifier test :
                plan.getDescendants(plan.getRoots().iterator().next())) {
            if (test.getSource().orElse(null) instanceof MethodSource method) {
                String type = method.getClassName().replaceAll(".*\\.", "");
                methods.add(new Method(
                        type.replace('$', '.') + "." + method.getMethodName(),
                        test.getDisplayName().replace("(Game)", ""),
                        test.getTags().contains(TestTag.create("hidden")),
                        test.getUniqueId()));
            }
        }
        methods.sort(Comparator.comparing(Method::id));
        return methods;
    }

    @Override
    public synchronized Ending run(String uniqueId, Supplier<? extends Game> games) {
        List<Throwable> thrown = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        AtomicBoolean passed = new AtomicBoolean();
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionSkipped(TestIdentifier test, String reason) {
                skipped.add("it is disabled (" + reason + ")");
            }

            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                switch (result.getStatus()) {
                    case SUCCESSFUL -> passed.compareAndSet(false, test.isTest());
                    case ABORTED ->
                        skipped.add(
                                result.getThrowable().map(Throwable::getMessage).orElse("an assumption failed"));
                    case FAILED -> result.getThrowable().ifPresent(thrown::add);
                }
            }
        };
        GameResolver.GAMES.set(games);
        try {
            return withLoader(launcher -> {
                launcher.execute(request(List.of(DiscoverySelectors.selectUniqueId(uniqueId))), listener);
                return new Ending(
                        thrown.stream().findFirst(),
                        skipped.stream().findFirst().filter(why -> thrown.isEmpty() && !passed.get()));
            });
        } finally {
            GameResolver.GAMES.remove();
        }
    }

    private <T> T withLoader(Function<Launcher, T> work) {
        ClassLoader outer = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            return work.apply(LauncherFactory.create(
                    bare().addTestEngines(new JupiterTestEngine()).build()));
        } finally {
            Thread.currentThread().setContextClassLoader(outer);
        }
    }

    /** A launcher that picks up no engine or listener from the class path. */
    public static LauncherConfig.Builder bare() {
        return LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false);
    }

    private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .enableImplicitConfigurationParameters(false)
                .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
                .build();
    }
}
