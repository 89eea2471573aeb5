package arbiter.assignment;

/** How a case is carried out. */
public sealed interface Procedure permits Script, Procedure.Documented, Procedure.JupiterTest {
    /** Text that changes whenever the outcome could. */
    String fingerprint();

    /** The class must have Javadoc on itself, its constructors and its methods. */
    record Documented(String className) implements Procedure {
        @Override
        public String fingerprint() {
            return className;
        }
    }

    /** One of the instructor's own test methods. */
    record JupiterTest(TestSuite suite, String uniqueId) implements Procedure {
        @Override
        public String fingerprint() {
            return suite.fingerprint() + uniqueId;
        }
    }
}
