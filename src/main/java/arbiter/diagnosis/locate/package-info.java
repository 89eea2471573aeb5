/** Finds the line of a fault: by what the failing calls run, and by small edits that mend them. */
package arbiter.diagnosis.locate;
