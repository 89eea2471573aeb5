package arbiter.sandbox;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.publish.demo.ExampleClass.Edit;
import arbiter.testing.Habits;
import arbiter.testing.Slow;
import org.junit.jupiter.api.BeforeAll;

/** The same, for a program that does not start without a real window. */
@Slow
class ContainmentOnADisplayTest extends ContainmentTest {
    @BeforeAll
    static void needsADisplay() {
        assumeTrue(Sandbox.best().hasDisplay());
    }

    @Override
    Edit[] setting() {
        return new Edit[] {new Edit("private Board board;", "private Board board; {" + Habits.NEEDS_A_REAL_WINDOW + "}")
        };
    }
}
