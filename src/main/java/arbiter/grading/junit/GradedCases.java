package arbiter.grading.junit;

/** Makes a class stand for an assignment's cases in an IDE or a build. Paths start from the working directory. */
@org.junit.platform.commons.annotation.Testable
@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE)
public @interface GradedCases {
    String rubric() default "assignment/rubric.yaml";

    /** The student's project. The setting {@code arbiter.project} overrides it. */
    String project() default ".";

    /** The id of the one case to run, or empty for all. The setting {@code case} overrides it. */
    String only() default "";
}
