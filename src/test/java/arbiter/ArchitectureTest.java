package arbiter;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ARBITER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("arbiter");

    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "api",
            "adapter",
            "io",
            "game",
            "games",
            "sandbox",
            "assignment",
            "submission",
            "assignment.jupiter",
            "assignment.yaml",
            "grading.score",
            "grading.judge",
            "grading.ledger",
            "diagnosis",
            "report",
            "grading",
            "course",
            "publish",
            "kit",
            "play",
            "cli");

    private static int layer(JavaClass type) {
        return IntStream.range(0, LAYERS.size())
                .filter(i -> (type.getPackageName() + ".").startsWith("arbiter." + LAYERS.get(i) + "."))
                .boxed()
                .max(Comparator.comparing(i -> LAYERS.get(i).length()))
                .orElse(-1);
    }

    @Test
    void packagesDependOneWay() {
        assertThat(ARBITER).noneMatch(type -> layer(type) < 0);
        assertThat(ARBITER.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> layer(use.getTargetClass()) > layer(use.getOriginClass()))
                        .map(use -> use.getOriginClass().getName() + " uses "
                                + use.getTargetClass().getName())
                        .distinct())
                .isEmpty();
        slices().matching("arbiter.(**)").should().beFreeOfCycles().check(ARBITER);
    }

    @Test
    void theApiStandsAlone() {
        classes()
                .that()
                .resideInAPackage("arbiter.api")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("arbiter.api", "java..")
                .check(ARBITER);
    }

    @Test
    void theWorkerKnowsOnlyTheApi() {
        classes()
                .that()
                .resideInAnyPackage("arbiter.sandbox.worker..", "arbiter.sandbox.protocol")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "arbiter.sandbox.worker..",
                        "arbiter.sandbox.protocol",
                        "arbiter.api",
                        "arbiter.adapter",
                        "java..",
                        "javax..",
                        "com.sun.management",
                        "org.jspecify..")
                .check(ARBITER);
    }

    @Test
    void onlyTheRegistryNamesAGame() {
        noClasses()
                .that()
                .resideOutsideOfPackage("arbiter.games..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("arbiter.games.*")
                .check(ARBITER);
    }
}
