/** What a student's classes call in place of the screen, the speakers, the clock and Windows' file names. */
package arbiter.sandbox.worker.standin;
