package arbiter.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbiter.io.BadInput;
import arbiter.io.Language;
import arbiter.testing.Fixtures;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class CaseByTitleTest {
    @Test
    void aCaseIsFoundByItsTitleInEitherLanguage() {
        Case wanted = Fixtures.XIANGQI.only(List.of("horse-leg-red")).cases().get(0);
        for (String typed : List.of(
                wanted.title(),
                '"' + wanted.title().toLowerCase(Locale.ROOT) + "\".",
                new Language("zh").title(wanted.title()))) {
            assertThat(Fixtures.XIANGQI.only(List.of(typed)).cases())
                    .contains(wanted)
                    .allMatch(one -> one.title().equals(wanted.title()));
        }
    }

    @Test
    void aNameOfNoCaseIsStillRefused() {
        for (String typed : List.of("horse-leg-rde", "?")) {
            assertThatThrownBy(() -> Fixtures.XIANGQI.only(List.of(typed))).isInstanceOf(BadInput.class);
        }
    }
}
