import arbiter.grading.junit.GradedCases;

/**
 * The visible cases. Run this class in your IDE, or run {@code mvn test}.
 *
 * <p>To debug one case, put its id between the quotation marks and set a breakpoint in your own code.
 */
@GradedCases(only = "")
class CasesTest {}
