package arbiter.io;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.assignment.Assignment;
import arbiter.assignment.Task;
import arbiter.assignment.yaml.Rubrics;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LanguageTest {
    private static List<String> keys(Language language) {
        return Text.read(Bundle.path("messages/" + language.code() + ".properties"))
                .lines()
                .filter(line -> line.matches("[\\w.-]+=.*") && !line.startsWith("title."))
                .map(line -> line.split("=")[0])
                .toList();
    }

    @Test
    void aStoredMessageThatLacksAValueIsKnownForThatAndDoesNotThrow() {
        Message.Keyed older = (Message.Keyed) Message.of("intake.severalGames", "A, B");

        assertThat(Language.canSay(older)).isFalse();
        assertThat(older.english()).contains("A, B");
        assertThat(Language.canSay((Message.Keyed) Message.of("intake.severalGames", "A, B", "Game")))
                .isTrue();
    }

    @Test
    void everyCatalogueHasEachKeyOnce() {
        assertThat(Language.all())
                .hasSizeGreaterThan(1)
                .allSatisfy(language ->
                        assertThat(keys(language)).doesNotHaveDuplicates().hasSameElementsAs(keys(Language.EN)));
    }

    @ParameterizedTest
    @MethodSource("arbiter.assignment.BuiltInAssignmentsTest#names")
    void everyBuiltInTitleAndHintIsTranslated(String name) {
        Assignment assignment = Rubrics.load(Rubrics.builtInRubric(name));
        Stream<String> texts = Stream.of(
                        Stream.of(assignment.title()),
                        assignment.leaves().map(Task::title),
                        assignment.cases().stream().flatMap(one -> Stream.of(one.title(), one.hint())))
                .flatMap(Function.identity());
        assertThat(texts.distinct()
                        .filter(text -> !text.isEmpty()
                                && new Language("zh").title(text).equals(text)))
                .isEmpty();
    }

    @Test
    void theChineseHasOneTermForEachThing() {
        Stream.of("messages", "templates", "bundled/handout", "bundled/assignments")
                .flatMap(folder -> Disk.files(Bundle.path(folder)).values().stream())
                .filter(file -> Disk.name(file).matches(".*(zh\\.properties|\\.md)"))
                .forEach(file -> assertThat(Text.read(file))
                        .as(file.toString())
                        .doesNotContain("读取棋盘", "走棋方", "棋局", "着法", "停着", "撤回", "翻面", "敌方", "沙弗兰"));
    }

    @Test
    void aChineseCheckHasNoEnglishSentence(@TempDir Path folder) {
        Fixtures.EXAMPLE.write(folder);
        for (String student : List.of("horse-jumps", "last-mover-backwards")) {
            assertThat(Run.grader(
                                    "check",
                                    folder.resolve(student),
                                    "--lang",
                                    "zh",
                                    "--verbose",
                                    "--failures",
                                    folder.resolve("failures"))
                            .out())
                    .contains("红方")
                    .doesNotContainPattern("[a-z]{3,} [a-z]{2,} [a-z]{3,}");
        }
    }
}
