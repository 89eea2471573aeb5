package arbiter.sandbox.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
    @ParameterizedTest
    @CsvSource({"0, baaaabbbcd", "90, aaaaabbbca"})
    void aByteIsReplacedByTheCommonestOther(int percent, String left) {
        assertThat(Damage.BYTE_REPLACED.of("aaaaabbbcd".getBytes(UTF_8), percent))
                .asString(UTF_8)
                .isEqualTo(left);
    }
}
