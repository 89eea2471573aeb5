package arbiter;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.submission.intake.ClassPath;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.List;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;

/** Keeps the marks on the types in step with the baseline that japicmp holds them to. */
class PromisedTypesTest {
    private static final JavaClasses ARBITER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("arbiter.api", "arbiter.adapter", "arbiter.game", "arbiter.io");

    private static boolean isPromised(JavaClass type) {
        return List.of("arbiter.api", "arbiter.adapter").contains(type.getPackageName())
                || type.isAnnotatedWith(API.class)
                || type.getEnclosingClass()
                        .filter(PromisedTypesTest::isPromised)
                        .isPresent();
    }

    @Test
    void everyTypeOfTheBaselineIsMarked() {
        Path baseline = Path.of("src/test/resources/release-2/promised.jar");

        assertThat(ClassPath.files(baseline, name -> name.endsWith(".class")).keySet())
                .isNotEmpty()
                .allMatch(name ->
                        isPromised(ARBITER.get(name.replace(".class", "").replace('/', '.'))));
    }

    @Test
    void aPromisedSignatureNamesOnlyPromisedTypes() {
        assertThat(ARBITER.stream()
                        .filter(type -> isPromised(type) && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream()
                                .filter(used -> used.getName().startsWith("arbiter.") && !isPromised(used))
                                .map(used -> member.getFullName() + " names " + used.getName())))
                .isEmpty();
    }
}
