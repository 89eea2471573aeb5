import arbiter.kit.KitTests;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** The visible cases. Run this class in your IDE, or run {@code mvn test}. */
class CasesTest {
    /** To debug one case, put its id between the quotation marks and set a breakpoint in your own code. */
    private static final String ONLY = "";

    @TestFactory
    Stream<DynamicNode> cases() {
        return KitTests.tree(System.getProperty("case", ONLY));
    }
}
