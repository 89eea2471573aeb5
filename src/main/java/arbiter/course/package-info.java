/** Grading a class into a results folder: at once, in shares, or on a cluster. */
package arbiter.course;
