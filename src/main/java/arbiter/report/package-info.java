/** Shows results: in a terminal, and as pages for the student and the instructor. */
package arbiter.report;
