/** Reads rubrics and cases, listing every mistake with its line, and writes cases back. */
package arbiter.assignment.yaml;
