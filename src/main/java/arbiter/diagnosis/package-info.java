/** Explains failures: names the mistake, finds the smallest example, and measures what the cases can catch. */
package arbiter.diagnosis;
