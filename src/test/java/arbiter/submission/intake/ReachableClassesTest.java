package arbiter.submission.intake;

import static org.assertj.core.api.Assertions.assertThat;

import arbiter.testing.Fixtures;
import arbiter.testing.HandIns;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachableClassesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
        ''                                           ~ A
        new B();                                     ~ A B C
        Object all = new C[1][1];                    ~ A C
        Object type = D.class;                       ~ A D
        Class.forName(System.getProperty("screen")); ~ A B C D
        """)
    void followsEveryUseAndKeepsAllWhereANameIsMadeUp(String code, String reached) {
        String source =
                "class A { void go() throws Exception { " + code + " } } class B { C c; } class C {} class D {}";
        assertThat(ReachableClasses.from("A", Fixtures.classes(HandIns.text("A.java", source)))
                        .keySet())
                .map(path -> path.replace(".class", ""))
                .containsExactly(reached.split(" "));
    }
}
