package arbiter;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ARBITER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("arbiter");

    @Test
    void packagesDependOneWay() {
        slices().matching("arbiter.(*)..").should().beFreeOfCycles().check(ARBITER);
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
                .resideInAPackage("arbiter.worker..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "arbiter.worker..", "arbiter.api", "java..", "javax..", "com.sun.management", "org.jspecify..")
                .check(ARBITER);
    }

    @Test
    void theLineNamesNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "arbiter.intake",
                        "arbiter.sandbox",
                        "arbiter.worker",
                        "arbiter.judge",
                        "arbiter.insight",
                        "arbiter.report")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("arbiter\\.rules\\.(Xiangqi|Chess|Course|Fen).*")
                .check(ARBITER);
    }
}
