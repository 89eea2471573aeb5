package arbiter.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Left out of a plain {@code mvn verify}, to keep that short. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(named = "slow", matches = ".*", disabledReason = "needs -Dslow")
public @interface Slow {}
