/** The whole line for one submission: intake, sandbox, judge and insight. */
package arbiter.grading;
