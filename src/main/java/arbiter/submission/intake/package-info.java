/** Turns whatever a student handed in into classes that can run: find, unpack, compile. */
package arbiter.submission.intake;
