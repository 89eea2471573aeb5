/** The cases as tests on the JUnit Platform. */
package arbiter.grading.junit;
