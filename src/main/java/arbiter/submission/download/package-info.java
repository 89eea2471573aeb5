/** Splits what a course platform gave the instructor into submissions. */
package arbiter.submission.download;
