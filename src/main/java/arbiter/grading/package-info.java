/** The whole line for one submission: intake, sandbox, judge and diagnosis. */
package arbiter.grading;
