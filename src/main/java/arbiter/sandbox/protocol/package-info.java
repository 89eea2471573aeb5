/** What passes between the grader and a worker, and its bytes. */
package arbiter.sandbox.protocol;
