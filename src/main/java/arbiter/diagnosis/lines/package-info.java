/** Finds the lines of an instructor's rules that no case tests, by changing them. */
package arbiter.diagnosis.lines;
