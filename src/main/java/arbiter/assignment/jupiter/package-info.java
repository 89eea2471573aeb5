/** An instructor's own JUnit Jupiter tests. They run in the grader, and reach a student's code only through a {@code Game}. */
package arbiter.assignment.jupiter;
